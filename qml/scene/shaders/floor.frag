// A rug on floorboards, lit from over the table and so shaded by it.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    vec2 outside = abs(place.xy - 0.5 * tableSize) - 0.5 * tableSize;
    vec2 beyond = max(outside, 0.0);
    float away = dot(beyond, beyond);
    float light = (0.3 + 0.7 * smoothstep(0.0, 0.45, away)) / (0.9 + 0.42 * away);

    float row = floor(place.y * 8.0);
    float along = place.x * 0.7 + row * row * 0.37;
    float board = fract((floor(along) + row * 3.1) * row * 0.137 + row * 0.61);
    float seam = min(abs(fract(place.y * 8.0) - 0.5) * -16.0 + 8.35, 1.0);
    vec3 wood = vec3(0.27, 0.18, 0.115) * (0.82 + 0.3 * board) * seam;

    float edge = max(outside.x, outside.y);
    float border = clamp(2.5 - abs(abs(edge - 0.8) - 0.05) * 160.0, 0.0, 1.0);
    vec3 rug = mix(vec3(0.125, 0.14, 0.175), vec3(0.26, 0.22, 0.15), border);
    FRAGCOLOR = vec4(mix(wood, rug, clamp((0.95 - edge) * 160.0, 0.0, 1.0)) * light, 1.0);
}
