// A ball's shadow stays on the cloth, and spreads and pales as the ball rises.
VARYING vec3 place;
VARYING vec2 fromBall;
VARYING vec2 fromShadow;
VARYING vec2 strength;

void MAIN()
{
    vec3 centre = INSTANCE_MODEL_MATRIX[3].xyz;
    float radius = length(INSTANCE_MODEL_MATRIX[0].xyz);
    float lift = max(centre.z / radius - 1.0, 0.0);
    float size = radius * (1.75 + 0.12 * lift);
    vec2 slant = (centre.xy - 0.5 * tableSize) / tableSize * vec2(0.7, 0.8) * min(centre.z, 3.0 * radius);

    place = vec3(centre.xy + slant + size * VERTEX.xy, 0.0004);
    fromShadow = VERTEX.xy;
    fromBall = (place.xy - centre.xy) / radius;
    strength = INSTANCE_COLOR.a * smoothstep(0.3, 1.0, centre.z / radius) * vec2(0.62 / (1.0 + 0.12 * lift), 0.6 / (1.0 + 8.0 * lift));
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
