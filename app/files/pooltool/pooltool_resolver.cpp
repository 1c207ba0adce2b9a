#include "pooltool.h"

#include <baize/physics/profile.h>

namespace baize {
namespace {

struct ResolverSlot {
    std::string_view key;
    std::string_view parametersKey; ///< up to 0.4.2, `key` has only the model's name, and this its parameters
    const char *role;
};

constexpr auto resolverSlots = std::to_array<ResolverSlot>({
    {"ball_ball", "ball_ball_params", "ball_ball"},
    {"ball_linear_cushion", "ball_linear_cushion_params", "linear_cushion"},
    {"ball_circular_cushion", "ball_circular_cushion_params", "circular_cushion"},
    {"ball_pocket", "ball_pocket_params", "pocket"},
    {"stick_ball", "stick_ball_params", "cue_strike"},
    {"ball_table", "ball_table_params", "table"},
    {"transition", "transition_params", "transition"},
});

class ResolverReader {
public:
    Imported read(const Node &resolver)
    {
        std::vector<std::string_view> keys{"version"};
        for (const ResolverSlot &slot : resolverSlots)
            keys.insert(keys.end(), {slot.key, slot.parametersKey});
        resolver.allowOnly(keys);
        for (const ResolverSlot &slot : resolverSlots) {
            const auto parameters = resolver.find(slot.parametersKey);
            const auto model = parameters ? resolver[slot.key] : resolver.find(slot.key);
            if (model && (parameters || model->json().is_string()))
                readEarlyModel(*model, parameters, slot.role);
            else if (model)
                readModel(*model, slot.role);
        }
        if (m_profile.contains("dimensions") && !m_flatModels.empty())
            m_notes.push_back(PHRASE("Files", "{0} may lift a ball here, since another of the models is 3D")
                                  .with(quote(m_flatModels.front())));
        return {std::move(m_profile), std::move(m_notes)};
    }

private:
    void readModel(const Node &node, const char *role)
    {
        choose(node["model"].text(), role);
        for (const auto &[key, value] : node.members()) {
            if (key != "model")
                readParameter(key, value, role);
        }
    }

    /// As 0.4.0 to 0.4.2 write one. Some of their models differ from those that later have the same names.
    void readEarlyModel(const Node &name, const std::optional<Node> &parameters, const char *role)
    {
        constexpr double throttledEnglish = 0.5; // pooltool 0.4.0's `english_fraction`

        choose(name.text(), role);
        if (isSameName(name.text(), "unrealistic"))
            m_profile["models"][role]["restitution"] = true;
        if (isSameName(name.text(), "frictional_mathavan"))
            choose("average", "ball_friction");
        if (!parameters || parameters->json().is_null())
            return;
        for (const auto &[key, value] : parameters->members()) {
            if (key == "throttle_english")
                m_profile["models"][role].update(
                    {{"english_throttle", value.flag() ? throttledEnglish : 1}, {"squirt_throttle", 0}});
            else
                readParameter(key, value, role);
        }
        if (const Json throttle = m_profile["models"][role].value("english_throttle", Json(1)); throttle != 1)
            m_notes.push_back(
                PHRASE("Files", "{0} scales the tip's offset by {1} in pooltool up to 0.4.2; here it scales the spin")
                    .with(parameters->path(), toLine(throttle)));
    }

    /// pooltool's main branch has a model for each dimension, as NAME_2d and NAME_3d. Here only the cue does.
    void choose(const std::string &given, const char *role)
    {
        constexpr double usualOmegaRatio = 1.7; // pooltool's, where a file gives none
        constexpr std::size_t suffixLength = 3;

        const std::string suffix = given.substr(given.size() - std::min(given.size(), suffixLength));
        const bool isFlat = isSameName(suffix, "_2d");
        const bool isSolid = isSameName(suffix, "_3d");
        std::string name = isFlat || isSolid ? given.substr(0, given.size() - suffixLength) : given;
        // Every release has the one cue, which keeps the ball on the cloth.
        if (isSameName(name, "instantaneous_point"))
            name = isSolid ? "instantaneous_point_3d" : "instantaneous_point_2d";
        else if (isFlat)
            m_flatModels.push_back(given);
        if (isSolid)
            m_profile["dimensions"] = 3;
        Json model = {{"id", name}};
        if (isSameName(name, "stronge_compliant"))
            model["omega_ratio"] = usualOmegaRatio;
        m_profile["models"][role] = std::move(model);
    }

    void readParameter(const std::string &key, const Node &value, const char *role)
    {
        if (key == "friction") {
            readModel(value, "ball_friction");
        } else if (key == "min_bounce_height") {
            m_profile["constants"][key] = value.number(0, 1, "m");
        } else if (key == "dim") {
            if (value.oneOf(std::to_array<std::string_view>({"two", "three", "both"})) == 1)
                m_profile["dimensions"] = 3;
        } else if (key == "num_iterations" || key == "max_steps" || key == "delta_p") {
            m_notes.push_back(PHRASE("Files", "{0} was dropped: Baize chooses its own steps").with(value.path()));
        } else if (key == "nose_radius") {
            m_notes.push_back(PHRASE("Files", "{0} was dropped: here a cushion's nose is an edge").with(value.path()));
        } else if (key == "english_throttle" && value.json().is_number() && value.json() > 1) {
            m_profile["models"][role][key] = 1;
            m_notes.push_back(
                PHRASE("Files", "{0} is {1}, but 1 is used: more can give the ball more energy than the cue had")
                    .with(value.path(), toLine(value.json())));
        } else if (key == "id" || value.json().is_structured() || value.json().is_null()) {
            value.refuse(PHRASE("Files", "a parameter of the model: a number, a name, true or false"));
        } else {
            m_profile["models"][role][key] = value.json();
        }
    }

    Json m_profile = {{"format", "baize-physics"}, {"version", 1}, {"preset", pooltoolPreset}};
    std::vector<std::string> m_flatModels; ///< those other than the cue whose names end in _2d
    std::vector<Message> m_notes;
};

} // namespace

Imported importResolver(const Node &node)
{
    return ResolverReader().read(node);
}

} // namespace baize
