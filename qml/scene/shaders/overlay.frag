// Ribbons and patches of shade, cut off `reach` beyond the playing surface. grain.x runs from -1 to 1 across a ribbon,
// and grain.y is how blurred it is.
VARYING vec3 place;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    float inside = smoothstep(0.0, clamp(1.5 * fwidth(grain.x), max(grain.y, 0.2), 1.0), 1.0 - abs(grain.x));
    vec2 beyond = beyondBed(place.xy);
    float alpha = tint.a * inside * step(max(beyond.x, beyond.y), reach);
    FRAGCOLOR = vec4(tint.rgb * alpha, alpha);
}
