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

// The pale dust that play leaves: chalk in patches, and a track along each cushion.
float wearAt(vec2 point, float patches)
{
    vec2 beyond = beyondBed(point);
    vec2 offTrack = (beyond + 0.031) / 0.004;
    float track = exp(-offTrack.x * offTrack.x) * step(beyond.y, -0.1) + exp(-offTrack.y * offTrack.y) * step(beyond.x, -0.1);
    return 0.5 * track * (0.6 + 3.0 * patches) + smoothstep(0.0, 0.25, patches);
}

void MAIN()
{
    vec3 normal = normalize(facing);
    vec3 toEye = normalize(eye - place);
    float nap = patternsAt(grain).r;
    float patches = texture(patterns, grain * 0.023).r - 0.5;
    float mottle = texture(patterns, grain.yx * 0.17).r - 0.5;
    vec3 albedo = tint.rgb * (1.0 + 0.5 * nap + 0.1 * mottle + 0.36 * weaveAt(grain + 0.002 * nap));
#if QUALITY > 1
    albedo += 0.005 * wearAt(place.xy, texture(patterns, grain * 0.011, 2.5).r - 0.5) * (1.0 + 3.0 * nap);
#endif

    float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
    float intoLight = 0.5 - 0.5 * dot(toEye.xy, normalize(lampAt(1) - place).xy);
    vec3 fibre = mix(tint.rgb, vec3(dot(tint.rgb, vec3(0.4))), 0.4);
    albedo += fibre * grazing * grazing * grazing * (0.25 + 0.8 * intoLight) * (1.0 + 1.2 * nap + 0.3 * patches);

    vec3 light = lightThrough(shelterAt(place, normal), lampsOn(place, normal, 0.1) * coat.w, ambientOn(place, normal) * tint.a);
    FRAGCOLOR = vec4(dithered(filmed(albedo * light)), 1.0);
}
