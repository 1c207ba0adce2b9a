VARYING vec3 place;
VARYING vec4 fromOuter;
VARYING vec4 fromMiddle;
VARYING vec4 strength;

void MAIN()
{
    vec4 ranges = vec4(length(fromOuter.xy), length(fromMiddle.xy), length(fromOuter.zw), length(fromMiddle.zw));
    vec4 shade = strength * (1.0 - smoothstep(0.45, 1.0, ranges));
    float light = (1.0 - shade.x - shade.y - shade.z) * (1.0 - shade.w);
    vec2 beyond = beyondBed(place.xy);
    FRAGCOLOR = vec4(0.0, 0.0, 0.0, (1.0 - sqrt(light)) * step(max(beyond.x, beyond.y), 0.02));
}
