#pragma once

#include <QTest>

#include <fmt/format.h>

namespace baize::test {

using Factory = std::unique_ptr<QObject> (*)();

bool enrol(const char *sourceFile, Factory factory) noexcept;

/// Runs the class of test_NAME.cpp when the first argument is NAME, and otherwise every class. Later arguments
/// are Qt Test's. The user's own settings and plugins are out of reach meanwhile.
int runTests(QStringList arguments);

} // namespace baize::test

#define BAIZE_TEST(Class)                                                                                              \
    [[maybe_unused]] const bool enrolled##Class                                                                        \
        = baize::test::enrol(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(                                                                                                          \
        std::abs((actual) - (expected)) <= (tolerance),                                                                \
        qPrintable(QStringLiteral("%1, not %2").arg(double(actual), 0, 'g', 12).arg(double(expected), 0, 'g', 12)))

#define VERIFY_MENTIONS(text, part)                                                                                    \
    do {                                                                                                               \
        const auto mentioning = std::string(std::string_view(text));                                                   \
        QVERIFY2(mentioning.find(part) != std::string::npos, mentioning.c_str());                                      \
    } while (false)
