VARYING vec3 place;
VARYING vec2 fromBall;
VARYING vec2 fromShadow;
VARYING vec2 strength;

void MAIN()
{
    float soft = strength.x * (1.0 - smoothstep(0.25, 1.0, length(fromShadow)));
    float contact = strength.y * (1.0 - smoothstep(0.25, 0.95, length(fromBall)));
    vec2 outside = abs(place.xy - 0.5 * tableSize) - 0.5 * tableSize;
    FRAGCOLOR = vec4(0.0, 0.0, 0.0, (1.0 - (1.0 - soft) * (1.0 - contact)) * step(max(outside.x, outside.y), 0.06));
}
