// pattern.x is plain, dotted, solid or striped, from 0 to 3, and pattern.y is the number.
VARYING vec3 place;
VARYING vec4 sphere;
VARYING vec3 axisX;
VARYING vec3 axisY;
VARYING vec4 paint;
VARYING vec2 pattern;

// 1 where value is below limit, softened over one pixel.
float below(float value, float limit)
{
    return clamp((limit - value) / max(fwidth(value), 1e-6) + 0.5, 0.0, 1.0);
}

// point is on the unit sphere, in the ball's own axes.
vec3 painted(vec3 point)
{
    const vec3 ivory = vec3(0.97, 0.95, 0.89);
    const float disc = 0.47;
    int kind = int(pattern.x + 0.5);
    int number = int(pattern.y + 0.5);

    vec3 size = abs(point);
    float dots = (1.0 - below(max(size.x, max(size.y, size.z)), 0.992)) * float(kind == 1);
    vec3 colour = mix(paint.rgb, vec3(0.78, 0.1, 0.1), dots);
    colour = mix(colour, ivory, (1.0 - below(size.y, 0.58)) * float(kind == 3));

    vec2 onDisc = vec2(point.z < 0.0 ? -point.x : point.x, -point.y) / (2.0 * disc);
    vec2 cell = vec2(number % 4, number / 4);
    float ink = textureGrad(numbers, (cell + 0.5 + clamp(onDisc, -0.5, 0.5)) / 4.0, dFdx(point.xy) / 5.0, dFdy(point.xy) / 5.0).a;
    return mix(colour, mix(ivory, vec3(0.06), ink), below(length(point.xy), disc) * float(kind >= 2));
}

// How much of the three lamps lies along a ray.
float lamps(vec3 from, vec3 ray)
{
    vec2 hit = from.xy + ray.xy * (lampHeight - from.z) / max(ray.z, 0.02) - 0.5 * tableSize;
    float spacing = 0.3 * tableSize.x;
    hit.x = min(abs(hit.x), abs(abs(hit.x) - spacing));
    float range = length(hit);
    float blur = max(min(fwidth(range), 0.35), 0.02);
    return (1.0 - smoothstep(0.19 - blur, 0.19 + blur, range)) + 0.1 * exp(-3.0 * range * range);
}

void MAIN()
{
    vec3 ray = normalize(place - CAMERA_POSITION);
    vec3 toCentre = sphere.xyz - CAMERA_POSITION;
    vec3 across = (dot(toCentre, ray) * ray - toCentre) / sphere.w;
    float miss = length(across);
    float cover = below(miss, 1.0);
    float facing = sqrt(max(1.0 - miss * miss, 0.0));
    vec3 normal = normalize(across - facing * ray);
    vec3 surface = sphere.xyz + sphere.w * normal;

    // Light adds in linear units, for which the square of a screen colour is near enough.
    vec3 albedo = painted(vec3(dot(normal, axisX), dot(normal, axisY), dot(normal, cross(axisX, axisY))));
    vec3 cloth = clothColour * clothColour;
    vec3 lamp = vec3(mix(0.5 * tableSize.x, sphere.x, 0.6), mix(0.5 * tableSize.y, sphere.y, 0.3), lampHeight);
    float lit = max(0.0, (dot(normal, normalize(lamp - sphere.xyz)) + 0.45) / 1.45);
    float underside = smoothstep(-1.0, -0.35, normal.z);
    vec3 light = (0.86 * lit + 0.17 * facing + 0.04) * (0.45 + 0.55 * underside) + cloth * (0.45 - 0.45 * normal.z) * underside;
    vec3 colour = albedo * albedo * light;

    vec3 mirrored = reflect(ray, normal);
    float grazing = 1.0 - facing;
    float fresnel = 0.04 + 0.5 * grazing * grazing * grazing * grazing;
    colour = mix(colour, mix(cloth * underside, vec3(0.02), smoothstep(-0.1, 0.02, mirrored.z)), fresnel);
    colour += vec3(1.0, 0.95, 0.85) * 0.85 * lamps(surface, mirrored);

    // Down a pocket the light gives out; on the floor there is a little again.
    float depth = smoothstep(-0.1, 0.03, sphere.z) + 0.4 * (1.0 - smoothstep(-0.4, -0.15, sphere.z));
    vec2 outside = abs(sphere.xy - 0.5 * tableSize) - 0.5 * tableSize;
    depth = max(depth, 0.4 * step(0.172, max(outside.x, outside.y)));
    // A ghost is glassy: pale, and clearest through its middle.
    float ghost = step(paint.a, 0.99);
    colour = mix(colour, vec3(0.7, 0.85, 1.0), ghost * (0.04 + 0.9 * grazing * grazing));
    cover *= mix(1.0, paint.a + (1.0 - paint.a) * grazing * grazing, ghost);
    FRAGCOLOR = vec4(sqrt(min(colour, 1.0)) * depth * cover, cover);
}
