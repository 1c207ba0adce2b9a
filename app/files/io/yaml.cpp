#include "yaml.h"
#include "core/node.h"
#include "json_builder.h"

#include <QString>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace baize {
namespace {

constexpr std::string_view mergeKey = "<<";

std::size_t lineOf(const YAML::Mark &mark)
{
    return static_cast<std::size_t>(mark.line) + 1;
}

Json scalarFrom(const std::string &text, const YAML::Mark &mark)
{
    const QString words = QString::fromStdString(text);
    bool isNumber = false;
    const double number = words.toDouble(&isNumber);
    if (std::isinf(number))
        throw InputError(
            PHRASE("Files", "line {0} has {1}, which is too large a number").with(lineOf(mark), quote(text)));
    if (isNumber && !std::isnan(number))
        return number;
    if (bool flag = false; YAML::convert<bool>::decode(YAML::Node(text), flag))
        return flag;
    return words.toStdString();
}

/// A map's own keys win over those that it merges in, and an earlier map's over a later one's.
void mergeInto(Json &map, std::size_t line)
{
    const auto found = map.find(mergeKey);
    if (found == map.end())
        return;
    const Json sources = found->is_array() ? *found : Json::array({*found});
    map.erase(found);
    for (const Json &source : sources) {
        if (!source.is_object())
            throw InputError(PHRASE("Files", "the map on line {0} merges {1}; expected a map after <<")
                                 .with(line, quote(toLine(source))));
        for (const auto &[key, value] : source.items())
            map.emplace(key, Json(value));
    }
}

/// Takes the parser's events, not its tree, so as to stop as soon as a limit is passed.
class YamlHandler : public YAML::EventHandler {
public:
    [[nodiscard]] Json takeValue() { return std::move(m_value); }

    void OnDocumentStart(const YAML::Mark &mark) override
    {
        spend(1);
        m_documentLine = lineOf(mark);
    }

    void OnDocumentEnd() override
    {
        if (m_builder.last().is_null())
            return;
        if (!m_value.is_null())
            throw InputError(
                PHRASE("Files", "expected one document, but more begins on line {0}").with(m_documentLine));
        m_value = std::move(m_builder.last());
    }

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override { addLeaf(nullptr, 1, mark, anchor); }

    void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor, const std::string &text) override
    {
        constexpr std::size_t bytesPerValue = 100; // so that aliases of a long text cannot fill the memory either
        addLeaf(isKeyDue() ? Json(text) : scalarFrom(text, mark), 1 + text.size() / bytesPerValue, mark, anchor);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end()) // it is inside what it stands for, and so has no end
            refuseSize();
        addLeaf(found->second.value, found->second.cost, mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open({false, anchor, lineOf(mark), m_spent});
    }

    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open({true, anchor, lineOf(mark), m_spent});
    }

    void OnSequenceEnd() override
    {
        m_builder.closeList(m_open.back().parts);
        close();
    }

    void OnMapEnd() override
    {
        if (const auto repeated = m_builder.closeObject(m_open.back().parts / 2))
            refuseRepeatedKey(repeated->name, repeated->place);
        mergeInto(m_builder.last(), m_open.back().line);
        close();
    }

private:
    struct Collection {
        bool isMap;
        YAML::anchor_t anchor;
        std::size_t line;
        std::size_t spentBefore;
        std::size_t parts = 0; ///< keys and values so far
    };

    struct Anchored {
        Json value;
        std::size_t cost;
    };

    [[noreturn]] static void refuseSize()
    {
        throw InputError(
            PHRASE("Files", "the YAML is past the limits of {0} levels and {1} values").with(deepestNesting, mostKeys));
    }

    /// Values are counted as they expand, since a few aliases can stand for billions.
    void spend(std::size_t values)
    {
        m_spent += values;
        if (m_spent > 2 * mostKeys || m_open.size() > deepestNesting) // a key counts too
            refuseSize();
    }

    [[nodiscard]] bool isKeyDue() const
    {
        return !m_open.empty() && m_open.back().isMap && m_open.back().parts % 2 == 0;
    }

    void addLeaf(const Json &value, std::size_t cost, const YAML::Mark &mark, YAML::anchor_t anchor)
    {
        spend(cost);
        if (isKeyDue())
            m_builder.addKey(value.is_string() ? value.get<std::string>() : toLine(value), lineOf(mark));
        else
            m_builder.add(value);
        finishPart(value, cost, anchor);
    }

    void open(const Collection &collection)
    {
        if (isKeyDue())
            throw InputError(
                PHRASE("Files", "line {0} has a list or a map as a key; expected a name").with(collection.line));
        m_open.push_back(collection);
        spend(1);
    }

    void close()
    {
        const Collection closed = m_open.back();
        m_open.pop_back();
        finishPart(m_builder.last(), m_spent - closed.spentBefore, closed.anchor);
    }

    void finishPart(const Json &value, std::size_t cost, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors.insert_or_assign(anchor, Anchored{value, cost});
        if (!m_open.empty())
            ++m_open.back().parts;
    }

    JsonBuilder m_builder;
    std::vector<Collection> m_open;
    std::map<YAML::anchor_t, Anchored> m_anchors;
    std::size_t m_spent = 0;
    std::size_t m_documentLine = 1;
    Json m_value;
};

} // namespace

Json parseYaml(const std::string &text)
{
    // yaml-cpp scans far ahead of its events, at hundreds of bytes for each one read. A resolver has under 1,000.
    constexpr std::size_t largestYaml = std::size_t{1} << 20U;

    if (text.size() > largestYaml)
        throw InputError(PHRASE("Files", "the YAML is larger than the limit of 1 MB"));
    if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos) // one line, to yaml-cpp
        throw InputError(PHRASE("Files", "its lines end in a carriage return alone; save it with line feeds"));
    try {
        std::istringstream input(text);
        YAML::Parser parser(input);
        YamlHandler handler;
        while (parser.HandleNextDocument(handler)) {}
        Json value = handler.takeValue();
        if (value.is_null())
            throw InputError(PHRASE("Files", "it is empty"));
        return value;
    } catch (const YAML::Exception &error) {
        throw InputError(PHRASE("Files", "line {0} is not valid YAML: {1}").with(lineOf(error.mark), error.msg));
    }
}

} // namespace baize
