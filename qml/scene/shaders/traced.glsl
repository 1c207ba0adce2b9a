// Shadows and reflections, traced against the balls, the cue and the rails. For medium and high quality.
//
// `balls` has a column for each of `ballCount` balls: centre and radius, colour and pattern, and the stripe's axis.

vec4 ballRow(int ball, int row)
{
    return texelFetch(balls, ivec2(ball, row), 0);
}

// What gets past the balls and the cue to a point.
struct Shelter {
    vec3 lamp;   // the share of each lamp's face that is in sight
    float sky;   // the same for everything else
    vec3 bounce; // light that the balls give back
};

// The share of a lamp that a round thing hides. `way` leads to its nearest point, and sizes are compared as angles.
float eclipse(vec3 way, float radius, vec3 toLamp, bool isRod)
{
    float range = max(length(way), radius);
    float lampRange = length(toLamp);
    float size = asin(min(radius / range, 1.0));
    float lampSize = 1.25 * lamps.z / lampRange;
    float apart = 2.0 * asin(min(0.5 * length(way / range - toLamp / lampRange), 1.0));
    float most = min(size / lampSize, 1.0);
    return (isRod ? most : most * most) * falling(abs(size - lampSize) - 0.01, size + lampSize, apart);
}

float pastCue(vec3 point, vec3 toLamp)
{
    vec3 axis = cueButt.xyz - cueTip.xyz;
    vec3 ray = normalize(toLamp);
    vec3 across = axis - dot(axis, ray) * ray;
    float along = clamp(dot(point - cueTip.xyz, across) / max(dot(across, across), 1e-6), 0.0, 1.0);
    vec4 nearest = mix(cueTip, cueButt, along);
    return 1.0 - eclipse(nearest.xyz - point, nearest.w, toLamp, true) * step(point.z + 0.3 * nearest.w, nearest.z - nearest.w);
}

Shelter shelterAt(vec3 point, vec3 normal)
{
    Shelter shelter = Shelter(vec3(1.0), 1.0, vec3(0.0));
    for (int ball = 0; ball < ballCount; ++ball) {
        vec4 sphere = ballRow(ball, 0);
        vec3 way = sphere.xyz - point;
        float reach = 4.0 * sphere.w + 2.0 * max(way.z, 0.0);
        float nearness = sphere.w / length(way);
        if (dot(way.xy, way.xy) < reach * reach && nearness < 0.9995 && way.z > -2.0 * sphere.w) {
            for (int lamp = 0; lamp < 3; ++lamp)
                shelter.lamp[lamp] *= 1.0 - eclipse(way, sphere.w, lampAt(lamp) - point, false);
            float hidden = max(dot(normal, normalize(way)), 0.0) * nearness * nearness * falling(0.5 * reach, reach, length(way.xy));
            shelter.sky *= 1.0 - hidden;
            shelter.bounce += hidden * (1.0 - nearness) * 0.3 * ballRow(ball, 1).rgb;
        }
    }
    if (cueTip.w > 0.0) {
        for (int lamp = 0; lamp < 3; ++lamp)
            shelter.lamp[lamp] *= pastCue(point, lampAt(lamp) - point);
    }
    return shelter;
}

// `lit` is each lamp's light, were nothing in its way. Some of that comes from all over the canopy's white lining.
vec3 lightThrough(Shelter shelter, vec3 lit, vec3 ambient)
{
    float direct = dot(lit, mix(shelter.lamp, vec3(shelter.sky * shelter.sky), 0.16)) * mix(shelter.sky, 1.0, 0.45);
    return lampColour * direct + ambient * shelter.sky + shelter.bounce * (lit.x + lit.y + lit.z);
}

// The room along a ray: dim walls, and the glow of each sconce.
vec3 roomAlong(vec3 from, vec3 ray, float blur)
{
    vec2 start = from.xy - 0.5 * tableSize;
    vec2 reaches = (room.xy - sconces.w - start * sign(ray.xy)) / max(abs(ray.xy), 1e-4);
    float reach = min(reaches.x, reaches.y);
    vec3 hit = vec3(abs(start + reach * ray.xy), from.z + reach * ray.z);
    vec2 off = vec2(reaches.x < reaches.y ? hit.y - sconces.y : hit.x - sconces.x, hit.z - sconces.z);
    float size = 0.008 + blur * blur * reach * reach;
    float glow = 0.022 / size * exp(-dot(off, off) / size) + 0.22 * exp(-2.0 * off.x * off.x - 1.2 * off.y * off.y);
    return 0.45 * roomGlow + sconceColour * glow;
}

// The nearest ball along a ray, over what lies `behind` it.
vec3 ballsAlong(vec3 from, vec3 ray, float blur, float furthest, vec3 behind)
{
    int found = -1;
    float cover = 0.0;
    vec3 normal = vec3(0.0);
    for (int ball = 0; ball < ballCount; ++ball) {
        vec4 sphere = ballRow(ball, 0);
        vec3 way = sphere.xyz - from;
        float along = dot(way, ray);
        vec3 across = (along * ray - way) / sphere.w;
        float soft = 0.01 + blur * along / sphere.w;
        float miss = length(across);
        if (along > 0.0 && along - sphere.w < furthest && miss < 1.0 + soft) {
            found = ball;
            furthest = along - sphere.w;
            cover = falling(1.0 - soft, 1.0 + soft, miss) / max(soft * soft, 1.0);
            normal = normalize(across - sqrt(max(1.0 - miss * miss, 0.0)) * ray);
        }
    }
    if (found < 0)
        return behind;
    vec4 sphere = ballRow(found, 0);
    vec4 paint = ballRow(found, 1);
    float isCap = step(2.5, paint.a) * smoothstep(0.55, 0.68, abs(dot(normal, ballRow(found, 2).xyz)));
    vec3 lit = lampsOn(sphere.xyz, normal, 0.25);
    vec3 light = lampColour * (lit.x + lit.y + lit.z) + 2.0 * roomGlow + clothColour * 0.3 * (1.0 - normal.z);
    vec3 seen = mix(paint.rgb, vec3(0.8, 0.75, 0.6), isCap) * light;
#if QUALITY > 1
    seen += 0.05 * lampsAlong(sphere.xyz, reflect(ray, normal), 0.05 + 6.0 * blur);
#endif
    // Where two balls nearly touch, each shades the other.
    return mix(behind, seen * (0.3 + 0.9 * smoothstep(0.0, 3.0, distance(from, sphere.xyz) / sphere.w - 1.0)), cover);
}

// A little noise, finer than the eye can see, which keeps dark walls from breaking into bands.
vec3 dithered(vec3 colour)
{
    return colour + (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
