// The lamp's pool of light, and the nap. Slopes and hollows are shaded in the vertex colours.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 tint;
VARYING vec2 grain;

void MAIN()
{
    vec2 fromMiddle = place.xy / tableSize * 2.0 - 1.0;
    vec2 squared = fromMiddle * fromMiddle;
    float light = 1.07 - 0.2 * squared.x * squared.x - 0.05 * squared.x - 0.13 * squared.y;
    float nap = texture(speckle, (place.xy + place.z * vec2(0.7, 0.9)) * 5.0).r;
    FRAGCOLOR = vec4(tint.rgb * light * (0.91 + 0.18 * nap), 1.0);
}
