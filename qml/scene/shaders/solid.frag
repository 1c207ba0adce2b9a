// Wood, leather, metal and paint: a coloured body, under a coat that mirrors. `nearFocus` is one over the distance that
// the camera looks at, for the room, and zero for what is always sharp.

void MAIN()
{
    vec3 normal = normalize(facing);
    vec3 toEye = normalize(eye - place);
    vec4 figure = patternsAt(grain);
    // Wood has pores far finer than its rings, and is redder where it is darker.
    float pores = patternsAt(grain * vec2(7.3, 5.1) + 0.37).g * pattern.g;
    vec3 redder = mix(vec3(1.0), vec3(0.85, 1.05, 1.15), step(0.01, pattern.g));
    vec3 albedo = tint.rgb * max(1.0 + (dot(figure, pattern) + 0.4 * pores) * redder, 0.05);

    Shelter shelter = shelterAt(place, normal);
    // Multisampling asks for values just outside a triangle, where these would run wild.
    float exposure = clamp(coat.w, 0.0, 1.0);
    float openness = clamp(tint.a, 0.0, 1.0);
    vec3 light = lightThrough(shelter, lampsOn(place, normal, 0.1) * exposure, ambientOn(place, normal) * openness);

    vec3 mirrored = reflect(-toEye, normal);
    float blur = coat.y * (1.0 + 0.5 * pores) + 0.5 * length(fwidth(mirrored));
    vec3 seen = lampsAlong(place, mirrored, blur) * exposure * shelter.lamp.y * pastTable(place, lampAt(1))
        + roomAlong(place, mirrored, blur) * openness * openness * smoothstep(-0.25, 0.1, mirrored.z) * (1.0 + 2.5 * coat.z);
    // Glass and brass across the room catch the lit table, as a glint.
    vec3 toTable = vec3(0.5 * tableSize, 0.4 * lamps.y) - place;
    seen += step(0.001, nearFocus) * step(pattern.g, 0.01) * openness * 0.1 / (0.03 + blur * blur) * pow(max(dot(mirrored, normalize(toTable)), 0.0), 1.0 / (0.02 + blur * blur));
    // Most of a varnish is satin, which keeps a lamp's glare from hiding the diamonds.
    seen /= 1.0 + 0.14 * seen * step(0.01, pattern.g);
#if QUALITY > 1
    if (coat.y < 0.1 && place.z > 0.0)
        seen = ballsAlong(place, mirrored, blur, 1.0, seen);
#endif
    float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
    float fresnel = coat.x + min(14.0 * coat.x, 0.5) * (1.0 - coat.y) * grazing * grazing * grazing * grazing * grazing;
    seen *= fresnel * (1.0 + 2.5 * figure.b * pattern.b - 0.35 * pores) * mix(vec3(1.0), albedo, coat.z);

    vec3 colour = coat.w < 0.0 ? albedo * -coat.w : albedo * light * (1.0 - fresnel) * (1.0 - 0.6 * coat.z) + seen;
    // For lens.frag. What lies beyond the focus blurs by the difference of the two distances' reciprocals.
    float defocus = clamp(1.1 * nearFocus * (1.0 - gl_FragCoord.w), 0.0, 1.0) * smoothstep(0.0, 0.8, length(max(beyondBed(place.xy), 0.0)));
    FRAGCOLOR = vec4(dithered(filmed(colour)), nearFocus > 0.0 ? 0.115 * (1.0 - defocus) : 1.0);
}
