// Puts the room out of focus, as a lens would, and leaves the table sharp from end to end, as a player needs it.
// solid.frag marks the room in the alpha channel: from `sharpRoom` down to 0, which is the most blurred.
const float sharpRoom = 0.12;    // less than any pixel that the table partly covers
const float widestBlur = 0.0095; // of the picture's height

void MAIN()
{
    const int samples = 20 * QUALITY;
    const float goldenAngle = 2.3999632;

    vec4 here = textureLod(INPUT, INPUT_UV, 0.0);
    float blur = 1.0 - here.a / sharpRoom;
    vec4 sum = vec4(here.rgb * here.rgb, 1.0);
    if (blur * widestBlur * INPUT_SIZE.y > 0.5) {
        vec2 reach = blur * widestBlur * vec2(INPUT_SIZE.y / INPUT_SIZE.x, 1.0);
        for (int index = 0; index < samples; ++index) {
            float angle = goldenAngle * float(index);
            vec2 offset = sqrt((float(index) + 0.5) / float(samples)) * vec2(cos(angle), sin(angle));
            vec4 there = textureLod(INPUT, INPUT_UV + reach * offset, 0.0);
            sum += step(there.a, sharpRoom) * vec4(there.rgb * there.rgb, 1.0);
        }
    }
    // A lens also lets a little less light into the corners.
    vec2 fromMiddle = INPUT_UV - 0.5;
    FRAGCOLOR = vec4(sqrt(sum.rgb / sum.a * (1.0 - 0.35 * dot(fromMiddle, fromMiddle))), 1.0);
}
