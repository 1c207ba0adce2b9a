// Worsted: a plain weave under a fine nap, which catches the light when it is seen from low down.

// About zero. It fades out before its threads are too fine for the pixels.
float weaveAt(vec2 point)
{
    const float threadsPerTile = 230.0;
    vec2 thread = point * threadsPerTile;
    float sharpness = falling(0.25, 0.7, length(fwidth(thread)));
    vec2 wave = sin(3.14159265 * thread);
    return sharpness * (abs(wave.x * wave.y) - 0.405 + 0.35 * wave.x * wave.y);
}

// A chalky spot, in one square of a grid in every few, where a ball has skidded.
float spotAt(vec2 point)
{
    const float squaresInAMetre = 14.0;
    vec2 square = floor(point * squaresInAMetre);
    vec3 luck = fract(sin(vec3(dot(square, vec2(12.9, 78.2)), dot(square, vec2(39.3, 11.1)), dot(square, vec2(73.1, 52.7)))) * 437.585);
    float range = distance(point * squaresInAMetre, square + 0.15 + 0.7 * luck.xy) / squaresInAMetre;
    return smoothstep(0.86, 1.0, luck.z) * falling(0.0005, 0.0035, range);
}

// The pale dust that play leaves: chalk in patches and spots, and a track along each cushion.
float wearAt(vec2 point, float patches)
{
    vec2 beyond = beyondBed(point);
    vec2 offTrack = (beyond + 0.031) / 0.004;
    float track = exp(-offTrack.x * offTrack.x) * step(beyond.y, -0.1) + exp(-offTrack.y * offTrack.y) * step(beyond.x, -0.1);
    return 0.5 * track * (0.6 + 3.0 * patches) + smoothstep(0.0, 0.25, patches) + 5.0 * spotAt(point);
}

void MAIN()
{
    vec3 normal = normalize(facing);
    vec3 toEye = normalize(eye - place);
    float nap = patternsAt(grain).r;
    float patches = texture(patterns, grain * 0.023).r - 0.5;
    float mottle = texture(patterns, grain.yx * 0.17).r - 0.5;
    vec3 albedo = tint.rgb * (1.0 + 0.34 * nap + 0.08 * mottle + 0.45 * weaveAt(grain + 0.002 * nap));
    // The brush and the iron go along the table, and leave faint lanes.
    albedo *= 1.0 + 0.1 * (texture(patterns, place.xy * vec2(0.004, 0.11), 1.0).r - 0.5);
#if QUALITY > 1
    albedo += 0.005 * wearAt(place.xy, texture(patterns, grain * 0.011, 2.5).r - 0.5) * (1.0 + 3.0 * nap);
#endif

    float grazing = 1.0 - clamp(max(dot(normal, toEye), toEye.z), 0.0, 1.0);
    float intoLight = 0.5 - 0.5 * dot(toEye.xy, normalize(lampAt(1) - place).xy);
    vec3 fibre = mix(tint.rgb, vec3(dot(tint.rgb, vec3(0.4))), 0.4);
    albedo += fibre * grazing * grazing * grazing * (0.25 + 0.8 * intoLight) * (1.0 + 0.9 * nap + 0.3 * patches);

    vec3 light = lightThrough(shelterAt(place, normal), lampsOn(place, normal, 0.1) * coat.w, ambientOn(place, normal) * tint.a);
    // A pocket's jaws and back close in over its shelf.
    vec2 beyond = beyondBed(place.xy);
    light *= 1.0 - 0.5 * step(place.z, 0.001) * smoothstep(-0.025, 0.06, max(max(beyond.x, beyond.y), 0.7 * (beyond.x + beyond.y) + 0.03));
    FRAGCOLOR = vec4(dithered(filmed(albedo * light)), 1.0);
}
