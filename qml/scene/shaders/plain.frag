// The cloth and everything solid, at low quality.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;
VARYING vec4 pattern;
VARYING vec4 coat;

void MAIN()
{
    FRAGCOLOR = vec4(tint.rgb * (1.0 + dot(texture(patterns, grain) - 0.5, pattern)), 1.0);
}
