#include "files/io/json_text.h"
#include "files/io/storage.h"
#include "support/fixtures.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace baize::test {

class TestJsonText : public QObject {
    Q_OBJECT

private slots:
    void everyNumberReadsBackAsTheSameBits()
    {
        std::vector<double> numbers{0, -0.0, 1, -2, 1e15, 1e16, 1e22, 1e-5, 5e-324, 1.7976931348623157e308, 0.1 + 0.2};
        Random random(2);
        while (numbers.size() < 20'000) {
            const double fresh = std::ldexp(random.within(1), static_cast<int>(random.within(300)));
            numbers.push_back(random.chance(0.3) ? numbers[numbers.size() - 1 - random.below(10)] : fresh);
        }
        JsonText out;
        const Json read = Json::parse(out.list(numbers, [&](double number) { out.number(number); }).finished());
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            QVERIFY(read[index].is_number_float());
            QCOMPARE(std::bit_cast<std::uint64_t>(read[index].get<double>()),
                     std::bit_cast<std::uint64_t>(numbers[index]));
        }
    }

    void textStaysText()
    {
        for (const char *text : {"", "cue", "a \"b\" \\ c", "line\nbreak\x01", "weiß 🎱"})
            QVERIFY(Json::parse(JsonText().text(text).finished()) == text);
    }
};

BAIZE_TEST(TestJsonText)

} // namespace baize::test

#include "test_json_text.moc"
