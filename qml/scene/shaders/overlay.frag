// Ribbons on the cloth. grain.x runs from -1 to 1 across one, and grain.y is how blurred it is.
VARYING vec3 place;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    float inside = smoothstep(0.0, clamp(1.5 * fwidth(grain.x), max(grain.y, 0.2), 1.0), 1.0 - abs(grain.x));
    vec2 beyond = beyondBed(place.xy);
    float alpha = tint.a * inside * step(max(beyond.x, beyond.y), 0.06);
    FRAGCOLOR = vec4(tint.rgb * alpha, alpha);
}
