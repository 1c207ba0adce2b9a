// The cloth and everything solid, at low quality. A texture would take a quarter of a software renderer's frame, so
// each cell of `grain` gets a random shade instead, as strongly as pattern.x says.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;
VARYING vec4 pattern;
VARYING vec4 coat;

void MAIN()
{
    vec2 seed = fract(floor(grain) * vec2(0.1371, 0.2137));
    float shade = fract((seed.x + 1.7) * (seed.y + 2.3) * (seed.x + seed.y + 31.0) * 7.0) - 0.5;
    FRAGCOLOR = vec4(tint.rgb * (1.0 + pattern.x * shade), 1.0);
}
