#include "support/bout.h"
#include "text/balls.h"
#include "text/wordings.h"

#include <QRegularExpression>

namespace baize::test {

class TestWordings : public QObject {
    Q_OBJECT

private:
    static bool matches(std::string_view text, const QString &pattern)
    {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
            .match(QString::fromUtf8(QByteArrayView(text)))
            .hasMatch();
    }

private slots:
    void everyCodeIsAWholeSentenceOrCaption()
    {
        const std::vector<BallLabel> balls{poolBalls(9)[3], poolBalls(9)[9]};
        QCOMPARE(wordings().size(), static_cast<std::size_t>(Code::Count));
        for (const auto &[code, name, phrase] : wordings()) {
            if (code == Code::Verbatim)
                continue;
            const std::string_view context = phrase.context;
            const bool isReason = context == "Fouls";
            const bool isCaption = context == "Options" || context == "Scoreboard";
            const Statement statement
                = isReason ? Foul{code, balls}.statedAs(Code::Foul) : Statement{code, 1, balls, {7, 5}, Code::Scratch};
            const std::string words = inWords(statement, {"Ann", "Bo"});
            const char *form = isReason    ? R"(Foul: [a-z][^{}%.]+\w\.)"
                               : isCaption ? R"([A-Z\d][^{}%]+\w)"
                                           : R"([A-Z\d][^{}%]+\w\.)";
            QVERIFY2(matches(words, form), words.c_str());
            QVERIFY2(words.find("Ann") == std::string::npos, words.c_str());
            QVERIFY2(words.find("  ") == std::string::npos, words.c_str());
        }
    }

    void everyCodeHasANameOfItsOwn()
    {
        for (const Wording &wording : wordings()) {
            QVERIFY(matches(wording.name, "[a-z]+(_[a-z]+)*"));
            QCOMPARE(findCode(nameOf(wording.code)), wording.code);
        }
        QVERIFY(!findCode("Scratch "));
    }

    void theNamesThatBotsArePromisedStay()
    {
        const auto kindOf = [](Code reason) { return nameOf(foulIn({Foul{reason}.statedAs(Code::Foul)}).value()); };
        QCOMPARE(kindOf(Code::Scratch), "scratch");
        QCOMPARE(kindOf(Code::NoContact), "no_contact");
        QCOMPARE(kindOf(Code::WrongBallNotStripe), "wrong_ball");
        QCOMPARE(kindOf(Code::NoRailButFrozenOne), "no_rail");
        QCOMPARE(kindOf(Code::OffTableAndSpotted), "off_table");
        QCOMPARE(nameOf(Code::Restore), "restore");
    }

    void aPlayersNameIsNeverTakenForAPattern()
    {
        QCOMPARE(inWords(Statement{Code::ToBreak}, {"{ball} %n {", ""}), "{ball} %n { to break.");
    }

    void ballsAreListedAsPeopleSayThem()
    {
        QCOMPARE(inWords(poolBalls(15).subspan(1, 3)), "the 1, the 2 and the 3");
        QCOMPARE(inWords(poolBalls(15).subspan(1, 7)), "7 balls");
        QCOMPARE(inWords(BallSet(snookerBalls(15)).subspan(15, 1)), "a red");
        QCOMPARE(inWords(BallSet(snookerBalls(15)).subspan(14, 3)), "2 reds and the yellow");
    }

    void everyRefusalIsAWholeSentence()
    {
        using enum Error::Code;
        for (auto code = static_cast<int>(MatchOver); code < static_cast<int>(Count); ++code) {
            const std::string words = inWords(Error{static_cast<Error::Code>(code)});
            QVERIFY2(matches(words, R"([A-Z][^{}]+(\w|°)\.)"), words.c_str());
        }
    }
};

BAIZE_TEST(TestWordings)

} // namespace baize::test

#include "test_wordings.moc"
