// Stands in for traced shadows: a card on the cloth under each ball, with a soft spot for each lamp.
VARYING vec3 place;
VARYING vec4 fromOuter;
VARYING vec4 fromMiddle;
VARYING vec4 strength;

void MAIN()
{
    vec3 centre = INSTANCE_MODEL_MATRIX[3].xyz;
    float radius = length(INSTANCE_MODEL_MATRIX[0].xyz);
    float lift = max(centre.z / radius - 1.0, 0.0);
    float size = radius * (1.35 + 0.15 * lift);
    vec2 spots[3];
    for (int lamp = 0; lamp < 3; ++lamp)
        spots[lamp] = centre.xy + clamp((centre.xy - lampAt(lamp).xy) / lamps.y, -1.2, 1.2) * min(centre.z, 3.0 * radius);
    vec2 low = min(min(spots[0], spots[2]), centre.xy) - size;
    vec2 high = max(max(spots[0], spots[2]), centre.xy) + size;

    place = vec3(mix(low, high, 0.5 + 0.5 * VERTEX.xy), 0.0004);
    fromOuter = vec4(place.xy - spots[0], place.xy - spots[2]) / size;
    fromMiddle = vec4((place.xy - spots[1]) / size, (place.xy - centre.xy) / radius);
    vec3 lit = lampsOn(vec3(centre.xy, 0.0), vec3(0.0, 0.0, 1.0), 0.0);
    strength = vec4(0.85 * lit / (lit.x + lit.y + lit.z + 0.01) / (1.0 + 0.12 * lift), 0.7 / (1.0 + 8.0 * lift));
    strength *= step(0.99, INSTANCE_COLOR.a) * smoothstep(0.3, 1.0, centre.z / radius);
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
