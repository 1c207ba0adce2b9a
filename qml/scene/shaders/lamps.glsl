// The light, and the film that it falls on. Every shader that lights anything starts with this file.
// QUALITY is from 0 to 2.
// Light is in linear units, in which white cloth at the middle of the table would be 1.
//
// From Lighting, in app/ui/meshes/lighting.h:
//   lamps    x: from one of the three lamps to the next, y: their height, z: their radius, w: their strength
//   canopy   half its length and width
//   room     half its length and width, and the height of the floor
//   sconces  x, y: how far they are from the middle of a long and a short wall, z: their height, w: from the wall

const vec3 lampColour = vec3(1.0, 0.97, 0.92);
const vec3 sconceColour = vec3(1.0, 0.68, 0.38);
const vec3 roomGlow = vec3(0.14, 0.125, 0.11); // what the walls and ceiling give back

float falling(float from, float to, float value)
{
    return 1.0 - smoothstep(from, to, value);
}

// How far a point lies outside the playing surface along each axis, in plan.
vec2 beyondBed(vec2 point)
{
    return abs(point - 0.5 * tableSize) - 0.5 * tableSize;
}

vec3 lampAt(int lamp)
{
    return vec3(0.5 * tableSize + vec2(float(lamp - 1) * lamps.x, 0.0), lamps.y);
}

// How much of a lamp is seen past the table, from below it.
float pastTable(vec3 point, vec3 lamp)
{
    float share = -point.z / (lamp.z - point.z);
    vec2 beyond = (beyondBed(mix(point.xy, lamp.xy, share)) - rail.x) / (1.6 * lamps.z * max(share, 0.01));
    return point.z > -0.21 ? 1.0 : 1.0 - falling(-1.0, 1.0, beyond.x) * falling(-1.0, 1.0, beyond.y);
}

// What one lamp puts on a surface. Its reflector throws more light outward than down, to reach the corners, until the
// canopy's skirt cuts it off. `wrap` carries light round the shadow's edge, as a broad lamp and a waxy surface do.
float lampOn(vec3 point, vec3 normal, int lamp, float wrap)
{
    vec3 way = lampAt(lamp) - point;
    float nearness = inversesqrt(dot(way, way));
    way *= nearness;
    float beam = smoothstep(0.28, 0.62, way.z) * inversesqrt(max(way.z, 0.5));
    float slant = max(dot(normal, way) + wrap, 0.0) / (1.0 + wrap);
    return lamps.w * nearness * nearness * beam * slant * pastTable(point, lampAt(lamp));
}

vec3 lampsOn(vec3 point, vec3 normal, float wrap)
{
    return vec3(lampOn(point, normal, 0, wrap), lampOn(point, normal, 1, wrap), lampOn(point, normal, 2, wrap));
}

// A sconce's shade is open above and below.
float sconceOn(vec3 way, vec3 normal)
{
    float squared = dot(way, way);
    way *= inversesqrt(squared);
    return (0.3 + 0.7 * smoothstep(0.5, 0.9, abs(way.z))) * max(0.7 * dot(normal, way) + 0.3, 0.0) / (squared + 0.1);
}

// All the light that does not come straight from the lamps. The room is symmetrical, so one quarter of it serves.
vec3 ambientOn(vec3 point, vec3 normal)
{
    vec2 fromMiddle = point.xy - 0.5 * tableSize;
    vec3 here = vec3(abs(fromMiddle), point.z);
    vec3 turned = vec3(normal.xy * sign(fromMiddle), normal.z);
    vec2 walls = room.xy - sconces.w;
    float sconceLight = sconceOn(vec3(sconces.x, walls.y, sconces.z) - here, turned)
        + sconceOn(vec3(-sconces.x, walls.y, sconces.z) - here, turned)
        + sconceOn(vec3(walls.x, sconces.y, sconces.z) - here, turned)
        + sconceOn(vec3(walls.x, -sconces.y, sconces.z) - here, turned);

    vec2 beyond = beyondBed(point.xy);
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
    float isUnder = falling(-0.3, -0.1, point.z);
    float sky = mix(1.0, 0.22 + 0.78 * smoothstep(-0.45, 0.75, outside), isUnder);
    float overCloth = falling(0.0, 0.08 + 2.0 * max(point.z, 0.0), outside) * smoothstep(-0.03, 0.0, point.z);
    vec3 fromCloth = clothColour * 0.36 * (1.0 - normal.z) * overCloth / (1.0 + 3.0 * point.z * point.z);
    // The lit floor round the table throws light back at its sides.
    float fromFloor = 1.3 * (1.0 - normal.z * normal.z) * falling(0.2, 0.8, outside) * falling(0.0, 0.05, point.z);
    return sky * (roomGlow * (1.0 + fromFloor) + 0.55 * sconceColour * sconceLight) + fromCloth;
}

// The canopy and its lamps along a ray that is spread by `blur` radians. A blurred lamp is as much dimmer as it is larger.
vec3 lampsAlong(vec3 from, vec3 ray, float blur)
{
    float reach = (lamps.y - from.z) / max(ray.z, 0.02);
    vec2 hit = abs(from.xy + ray.xy * reach - 0.5 * tableSize);
    float spread = 0.004 + blur * reach;
    float radius = max(lamps.z, spread);
    float offLamp = length(vec2(min(hit.x, abs(hit.x - lamps.x)), hit.y));
    float lamp = lamps.w / (radius * radius) * falling(radius - spread, radius + spread, offLamp);
    vec2 inside = 1.0 - smoothstep(-spread, spread, hit - canopy);
    return lampColour * (lamp + 1.3 * inside.x * inside.y * min(canopy.y / spread, 1.0)) * smoothstep(0.02, 0.2, ray.z)
        * step(from.z, lamps.y);
}

// A toe for the shadows and a shoulder for the highlights, then the square root that a screen undoes. Film is less
// choosy than the eye, so a little of each colour reaches the others, and a bright colour pales towards white.
vec3 filmed(vec3 light)
{
    light = max(light, 0.0);
    light = mix(light, vec3(dot(light, vec3(0.3, 0.55, 0.15))), 0.025);
    vec3 curved = light * (light + 0.032) / (light * (0.94 * light + 0.4) + 0.05);
    return sqrt(clamp(curved, 0.0, 1.0));
}
