// Lit already, in the vertex colours.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    FRAGCOLOR = vec4(tint.rgb, 1.0);
}
