#include "model_info.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace baize {
namespace {

/// An object in the metadata, and the path that leads to it.
struct Fields {
    QJsonObject object;
    std::string path;

    [[noreturn]] void refuse(const char *key, const Message &expected) const
    {
        const QJsonValue value = object[QLatin1String(key)];
        const QByteArray inArray = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        const Message found = value.isUndefined() ? PHRASE("Plugins", "missing")
                                                  : Message::verbatim(inArray.sliced(1).chopped(1).toStdString());
        throw InputError(
            PHRASE("Plugins", "its metadata's {0}{1} is {2}; expected {3}").with(path, key, found, expected));
    }

    [[nodiscard]] std::string text(const char *key, bool isRequired = true) const
    {
        const QJsonValue value = object[QLatin1String(key)];
        if (isRequired ? value.toString().isEmpty() : !value.isString() && !value.isUndefined())
            refuse(key, PHRASE("Plugins", "some text"));
        return value.toString().toStdString();
    }

    [[nodiscard]] std::string identifier(const char *key) const
    {
        static const QRegularExpression pattern(QStringLiteral("\\A[a-z][a-z0-9_]*\\z"));
        if (!pattern.match(object[QLatin1String(key)].toString()).hasMatch())
            refuse(key, PHRASE("Plugins", "lower-case letters, digits and underscores"));
        return text(key);
    }

    [[nodiscard]] double number(const char *key) const
    {
        if (!object[QLatin1String(key)].isDouble())
            refuse(key, PHRASE("Plugins", "a number"));
        return object[QLatin1String(key)].toDouble();
    }
};

void readChoices(const Fields &fields, ParameterInfo &info)
{
    const Message expected = PHRASE("Plugins", "a list of two or more different names");
    for (const auto &choice : fields.object[u"choices"].toArray()) {
        const std::string name = choice.toString().toStdString();
        if (name.empty() || info.placeOf(name) < info.choices.size())
            fields.refuse("choices", expected);
        info.choices.push_back(name);
    }
    if (info.choices.size() < 2)
        fields.refuse("choices", expected);
    info.defaultValue = fields.text("default");
    if (std::ranges::count(info.choices, fields.text("default")) == 0)
        fields.refuse("default", info.expectation());
}

void readRange(const Fields &fields, ParameterInfo &info)
{
    constexpr double largestInteger = 1e9;

    const auto bound = [&](const char *key) {
        const double value = fields.number(key);
        if (info.isInteger && (value != std::round(value) || std::abs(value) > largestInteger))
            fields.refuse(key,
                          PHRASE("Plugins", "a whole number from {0} to {1}").with(-largestInteger, largestInteger));
        return value;
    };
    info.defaultValue = fields.number("default");
    info.min = bound("min");
    info.max = bound("max");
    info.isExclusive = !info.isInteger && fields.object[u"exclusive"].toBool();
    if (info.min >= info.max)
        fields.refuse("max", PHRASE("Plugins", "more than min"));
    if (!info.accepts(info.defaultValue))
        fields.refuse("default", info.expectation());
}

ParameterInfo readParameter(const Fields &fields)
{
    ParameterInfo info{fields.identifier("key"), fields.text("title"), fields.text("summary", false),
                       fields.text("unit", false), 0.0};
    const std::string type = fields.text("type");
    info.isInteger = type == "integer";
    if (type == "boolean") {
        if (!fields.object[u"default"].isBool())
            fields.refuse("default", PHRASE("Plugins", "true or false"));
        info.defaultValue = fields.object[u"default"].toBool();
    } else if (type == "choice") {
        readChoices(fields, info);
    } else if (type == "number" || info.isInteger) {
        readRange(fields, info);
    } else {
        fields.refuse("type", PHRASE("Plugins", "one of {0}").with("number, integer, boolean, choice"));
    }
    return info;
}

ModelInfo readModel(const Fields &fields)
{
    std::set<std::string_view> kinds;
    for (const Role &role : roles())
        kinds.insert(role.kind);
    ModelInfo info;
    info.kind = fields.text("kind");
    if (!kinds.contains(info.kind))
        fields.refuse("kind", PHRASE("Plugins", "one of {0}").with(fmt::join(kinds, ", ")));
    info.id = fields.identifier("id");
    info.version = fields.text("version");
    info.title = fields.text("title");
    info.summary = fields.text("summary");
    info.source = fields.text("source", false);

    for (const auto &value : fields.object[u"dimensions"].toArray())
        info.dimensions.push_back(value.toInt());
    std::ranges::sort(info.dimensions);
    if (info.dimensions != std::vector{2} && info.dimensions != std::vector{3} && info.dimensions != std::vector{2, 3})
        fields.refuse("dimensions", PHRASE("Plugins", "[2], [3] or [2, 3]"));

    const QJsonValue parameters = fields.object[u"parameters"];
    if (!parameters.isArray() && !parameters.isUndefined())
        fields.refuse("parameters", PHRASE("Plugins", "a list"));
    std::set<std::string> keys{"id"}; // a profile keeps the model's id beside its parameters
    for (const auto &value : parameters.toArray()) {
        const Fields parameter{value.toObject(), fmt::format("parameters[{}].", info.parameters.size())};
        info.parameters.push_back(readParameter(parameter));
        if (!keys.insert(info.parameters.back().key).second)
            parameter.refuse("key", PHRASE("Plugins", "a name that is not \"id\" and that no other parameter has"));
    }
    return info;
}

} // namespace

std::string_view ParameterInfo::type() const
{
    if (isNumeric())
        return isInteger ? "integer" : "number";
    return isFlag() ? "boolean" : "choice";
}

std::size_t ParameterInfo::placeOf(std::string_view choice) const
{
    const auto found = std::ranges::find_if(choices, [&](const std::string &name) { return isSameName(name, choice); });
    return static_cast<std::size_t>(found - choices.begin());
}

bool ParameterInfo::accepts(const ParameterValue &value) const
{
    if (value.index() != defaultValue.index())
        return false;
    if (!isNumeric())
        return isFlag() || placeOf(std::get<std::string>(value)) < choices.size();
    const double number = std::get<double>(value);
    return (!isInteger || number == std::round(number))
           && (isExclusive ? number > min && number < max : number >= min && number <= max);
}

Message ParameterInfo::expectation() const
{
    if (isFlag())
        return PHRASE("Plugins", "true or false");
    if (isChoice())
        return PHRASE("Plugins", "one of {0}").with(fmt::join(choices, ", "));
    if (isInteger)
        return PHRASE("Plugins", "a whole number from {0} to {1}").with(min, max);
    return (isExclusive ? PHRASE("Plugins", "a number above {0} and below {1}")
                        : PHRASE("Plugins", "a number from {0} to {1}"))
        .with(min, max);
}

bool ModelInfo::worksIn(int dimensionCount) const
{
    return std::ranges::count(dimensions, dimensionCount) > 0;
}

ParameterValues ModelInfo::defaults() const
{
    ParameterValues values;
    for (const ParameterInfo &parameter : parameters)
        values[parameter.key] = parameter.defaultValue;
    return values;
}

std::string toText(const ParameterValue &value)
{
    return std::visit([](const auto &plain) { return fmt::format("{}", plain); }, value);
}

Result<ModelInfo> readModelInfo(const QJsonObject &metadata)
{
    return attempt([&] { return readModel(Fields{metadata, ""}); }).map_error([](const Error &error) {
        return Error{Error::Code::BadPlugin, error.detail};
    });
}

} // namespace baize
