#include "model_info.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <fmt/format.h>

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

ParameterInfo readParameter(const Fields &fields)
{
    ParameterInfo info{fields.identifier("key"), fields.text("title"), fields.text("summary", false),
                       fields.text("unit", false), 0.0};
    const std::string type = fields.text("type");
    if (type == "boolean") {
        if (!fields.object[u"default"].isBool())
            fields.refuse("default", PHRASE("Plugins", "true or false"));
        info.defaultValue = fields.object[u"default"].toBool();
        return info;
    }
    if (type != "number")
        fields.refuse("type", PHRASE("Plugins", "\"number\" or \"boolean\""));
    info.defaultValue = fields.number("default");
    info.min = fields.number("min");
    info.max = fields.number("max");
    info.isExclusive = fields.object[u"exclusive"].toBool();
    if (info.min >= info.max)
        fields.refuse("max", PHRASE("Plugins", "more than min"));
    if (!info.accepts(info.defaultValue))
        fields.refuse("default", info.expectation());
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

bool ParameterInfo::accepts(const ParameterValue &value) const
{
    const double *number = std::get_if<double>(&value);
    if (isFlag() || !number)
        return value.index() == defaultValue.index();
    return isExclusive ? *number > min && *number < max : *number >= min && *number <= max;
}

Message ParameterInfo::expectation() const
{
    if (isFlag())
        return PHRASE("Plugins", "true or false");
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
    return std::visit([](auto plain) { return fmt::format("{}", plain); }, value);
}

Result<ModelInfo> readModelInfo(const QJsonObject &metadata)
{
    return attempt([&] { return readModel(Fields{metadata, ""}); }).map_error([](const Error &error) {
        return Error{Error::Code::BadPlugin, error.detail};
    });
}

} // namespace baize
