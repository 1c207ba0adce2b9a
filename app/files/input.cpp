#include "input.h"

#include "files/io/storage.h"
#include "files/pooltool/pooltool.h"

#include <iostream>

namespace baize {

Input::Input(const std::string &file)
    : m_name(file == "-" ? "standard input" : FilePath(file).shown())
    , m_reader(file == "-" ? std::cin : m_file)
{
    if (file == "-")
        return;
    if (isYamlOrMessagePack(file)) {
        valueOf(attemptFile(file, [&] {
            if (const Json json = parseAnyFile(file); !addSystems(json, 1))
                m_ready.push_back({Document{toLine(json)}, m_name});
        }));
        return;
    }
    m_file = valueOf(openInput(file));
    std::error_code isPipe;
    const auto size = std::filesystem::file_size(file, isPipe);
    m_fileSize = isPipe ? 0 : static_cast<double>(size);
}

bool Input::addSystems(const Json &json, std::size_t line)
{
    const std::vector<Node> systems = systemsOf(Node(json));
    for (const Node &system : systems)
        m_ready.push_back({Document{toLine(system.json()), line}, fmt::format("{}, {}", m_name, system.path())});
    return !systems.empty();
}

std::optional<Input::Item> Input::next()
{
    if (m_ready.empty()) {
        auto document = m_reader.next();
        if (!document)
            return std::nullopt;
        if (document->problem && m_reader.hasStopped())
            document->problem = PHRASE("Files", "{0}; nothing after that was read").with(*document->problem);
        // Other documents are parsed later, on many threads. So is one of these that is faulty, to give its error.
        const auto split = [&] { return addSystems(parse(*document), document->line); };
        if (document->text.find("multisystem") == std::string::npos || !attempt(split).value_or(false)) {
            std::string place = fmt::format("{}, line {}", m_name, document->line);
            return Item{std::move(*document), std::move(place)};
        }
    }
    Item item = std::move(m_ready.front());
    m_ready.pop_front();
    return item;
}

double Input::shareRead()
{
    if (m_fileSize <= 0)
        return -1;
    return m_file ? static_cast<double>(m_file.tellg()) / m_fileSize : 1;
}

void refuseOverwriting(const std::string &input, std::string_view option, const std::string &output)
{
    if (std::error_code absent; std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input, output, absent))
        throw InputError(PHRASE("Files", "{0} is {1}, which is being read; expected another file")
                             .with(option, FilePath(output).shown()));
}

} // namespace baize
