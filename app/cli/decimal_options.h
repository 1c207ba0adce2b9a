#pragma once

#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <charconv>

// The numbers on a command line are read as a person means them.
namespace baize {

/// CLI11 reads a whole number as C does: 010 is eight, and a number that is too large becomes the largest one. This
/// strips the leading zeros, and refuses a number that is too large.
inline std::string makeDecimal(std::string &text)
{
    static const QRegularExpression leadingZeros(R"(^\s*([+-]?)0+(?=\d))");
    text = QString::fromStdString(text).replace(leadingZeros, "\\1").toStdString();
    std::uint64_t number = 0;
    const bool isTooLarge
        = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc::result_out_of_range;
    return isTooLarge ? "Value " + text + " is too large" : "";
}

/// Refuses NaN, which CLI::Range lets through.
inline std::string refuseNan(const std::string &text)
{
    return std::isnan(std::strtod(text.c_str(), nullptr)) ? "Value " + text + " is not a number" : "";
}

/// Call it once the command has all its options.
inline void readAsDecimal(CLI::App &command)
{
    for (CLI::Option *option : command.get_options()) {
        const std::string type = option->get_type_name();
        if (type.starts_with("INT") || type.starts_with("UINT"))
            option->transform(CLI::Validator(makeDecimal, ""));
        else if (type.starts_with("FLOAT"))
            option->check(refuseNan);
    }
}

} // namespace baize
