// Shade on the floor and the walls. It multiplies what is there, and leaves the alpha channel for the lens.
VARYING vec3 place;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    FRAGCOLOR = vec4(vec3(1.0 - tint.a), 1.0);
}
