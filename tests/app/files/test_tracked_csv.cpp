#include "files/io/storage.h"
#include "files/tracking/tracked_csv.h"
#include "files/tracking/tracked_file.h"
#include "support/fixtures.h"

#include <baize/physics/replay.h>
#include <nlohmann/json.hpp>

namespace baize::test {

class TestTrackedCsv : public QObject {
    Q_OBJECT

private:
    static Tracking tracking(const QByteArray &text, TrackingOptions options = {})
    {
        options.table = "carom";
        return readTrackedCsv(text.toStdString(), options);
    }

    static std::vector<fit::TrackedShot> read(const QByteArray &text, double framesPerSecond = 0)
    {
        return tracking(text, {.framesPerSecond = framesPerSecond}).shots;
    }

    static std::string notesOf(const Tracking &read)
    {
        std::string all;
        for (const Message &note : read.notes)
            addSentence(all, note);
        return all;
    }

    /// White runs along y = 0.5 at 2 m/s from x = 0.7, and the other ball rests at (1.9, 1.1).
    static void expectTheUsualShot(const fit::TrackedShot &shot, std::size_t samples)
    {
        QCOMPARE(shot.layout.balls.size(), 2U);
        QCOMPARE(shot.samples.size(), samples);
        for (const auto &[time, ball, position] : shot.samples) {
            const double moving = std::max(time - shot.roughDelay, 0.0);
            const Vec3 expected = ball == shot.cueBall ? Vec3(0.7 + 2 * moving, 0.5, 0) : Vec3(1.9, 1.1, 0);
            COMPARE_NEAR((position - expected).norm(), 0, 1e-8);
        }
    }

private slots:
    void theSampleReadsAsItsJsonDoes()
    {
        const auto csv = read(readAll(samplePath("v1/tracked.csv"))).at(0);
        const auto json = readTracked(Node(parseFile(samplePath("v1/tracked.json")))).shots.at(0);
        QCOMPARE_EQ(csv.id, json.id);
        QCOMPARE_EQ(csv.cueBall, json.cueBall);
        QCOMPARE_EQ(csv.layout.balls, json.layout.balls);
        QVERIFY(std::ranges::equal(csv.samples, json.samples, [](const auto &one, const auto &other) {
            return one.time == other.time && one.ball == other.ball && one.position == other.position;
        }));
    }

    // In each, white runs along y = 0.5 at 2 m/s from x = 0.7, and red rests at (1.9, 1.1).
    void everyLayoutReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *name, const char *text) { QTest::newRow(name) << QByteArray(text); };
        row("long", "t,ball,x,y\n0,white,.7,.5\n0,red,1.9,1.1\n.05,white,.8,.5\n.1,white,.9,.5");
        row("wide, with gaps", "time,white_x,white_y,red_x,red_y\n0,.7,.5,1.9,1.1\n.05,.8,.5,,\n.1,.9,.5,NaN,NaN\n");
        row("a German spreadsheet", "sep=;\r\nTime (ms);X White [cm];Y White [cm];X Red [cm];Y Red [cm]\r\n"
                                    "0;70,0;50;190;110\r\n50;80,0;50;;\r\n100;90,0;50;;\r\n;;;;\r\n");
        row("quoted, named once and out of order",
            "\"Ball\",\"Y\",\"X\",\"T\",\"note\"\nwhite,\"0,5\",.9,.1,\"a,\nb\"\n"
            ",.5,.7,0\n# dropped a frame\n,.5,.8,.05\nred,1.1,1.9,0\n");
        row("names above, and tabs", "#multi:\n\twhite\t\t\tred\nt\tx\ty\tv_{x}\tx\ty\n3.0E0\t7.0E-1\t.5\t\t1.9\t1."
                                     "1\n3.05\t.8\t.5\t2\n3.1\t.9\t.5\t2\n");
        row("frames, under two rows of names", "scorer,net,net,net,net,net\nbodyparts,white,white,white,red,red\n"
                                               "coords,x,y,likelihood,x,y\n0,.7,.5,1,1.9,1.1\n1,.8,.5,1\n2,.9,.5,1\n");
        row("with pixels and errors too",
            "t,ball,x_px,y_px,x,y,x_err,y_err\n0,white,70,50,.7,.5,0,0\n0,red,190,110,1.9,1.1,0,0\n"
            ".05,white,80,50,.8,.5,0,0\n.1,white,90,50,.9,.5,0,0");
        row("a time for each ball", "white,,,red,,\nt,x,y,t,x,y\n0,.7,.5,0,1.9,1.1\n.05,.8,.5\n.1,.9,.5\n");
        row("filmed from before the strike",
            "t,ball,x,y\r7,red,1.9,1.1\r7.05,white,.7,.5\r7.08,white,.7,.5\r7.15,white,.8,.5\r7.2,white,.9,.5\r");
        const QByteArray wide = "\n0,.7,.5,1.9,1.1\n.05,.8,.5\n.1,.9,.5\n";
        QTest::newRow("wide letters") << "t（s）,ｗｈｉｔｅ x,white y,red x,red y" + wide;
        QTest::newRow("capitals") << "T,XWhite,YWhite,PosRedX,PosRedY" + wide;
        QTest::newRow("run together") << "t,whitex,whitey,red x,redy" + wide;
        QTest::newRow("units in words") << "time [sec],white x (metres),white y (Meter),red x in m,red y/m" + wide;
        QTest::newRow("a title in another encoding") << "Pr\xfc"
                                                        "fung 3\nt,white_x,white_y,red_x,red_y"
                                                            + wide;
        row("thousands", "t (ms),white x (mm),white y (mm),red x (mm),red y (mm)\n"
                         "\"2,000\",700.0,500,\"1,900.0\",\"1,100\"\n\"2,050\",800.0,500\n\"2,100\",900.0,500\n");
        row("German thousands", "t (ms);white x (mm);white y (mm);red x (mm);red y (mm)\n"
                                "2.000;700,0;500;1.900;1.100\n2.050;800,0;500\n2.100;900,0;500\n");
        row("three decimals",
            "t;white x;white y;red x;red y\n0;0,700;0,500;1,900;1,100\n0,050;0,8;0,5\n0,100;0,9;0,5\n");
        row("a clock", "time,white x,white y,red x,red y\n0:59.95,.7,.5,1.9,1.1\n1:00.00,.8,.5\n1:00.05,.9,.5\n");
        row("velocities", "t,white_x,white_y,white_vx,white_vy,red x,red y,red x (m/s),red y (m/s),a_red_x,a_red_y\n"
                          "0,.7,.5,2,0,1.9,1.1,0,0,0,0\n.05,.8,.5,2,0\n.1,.9,.5,2,0\n");
        row("individuals",
            "scorer,n,n,n,n\nindividuals,white,white,red,red\nbodyparts,mid,mid,mid,mid\ncoords,x,y,x,y\n"
            "0,.7,.5,1.9,1.1\n1,.8,.5\n2,.9,.5\n");
        row("spots, under a row of units",
            "LABEL,ID,TRACK_ID,POSITION_X,POSITION_Y,POSITION_T\nLabel,Spot,Track,X,Y,T\n,,,(cm),(cm),(ms)\n"
            "s1,1,white,70,50,0\ns2,2,red,190,110,0\ns3,3,white,80,50,50\ns4,4,white,90,50,100\n");
        row("stacked", "white\nt,x,y\n0,.7,.5\n.05,.8,.5\n.1,.9,.5\n\nred\nt,x,y\n0,1.9,1.1\n");
        row("stacked under comments, with spaces",
            "# Export\n#T X Y\n# red\n0  1.9 1.1\n# white\n0 .7 .5\n.05 .8 .5\n# blurred\n.1 .9 .5\n");
    }

    void everyLayoutReadsAlike()
    {
        QFETCH(QByteArray, text);
        const auto shot = read(text, 20).at(0);
        QCOMPARE(shot.layout.id(shot.cueBall), "white");
        // Its last frame at rest is kept too, since the ball may have begun to move in it.
        expectTheUsualShot(shot, QByteArray(QTest::currentDataTag()).startsWith("filmed") ? 5 : 4);
        COMPARE_NEAR(shot.samples.back().time - shot.roughDelay, 0.1, 1e-8);
    }

    void noBallIsDroppedForItsName()
    {
        const auto idsIn = [](const char *text) {
            std::string ids;
            for (const auto shot = read(text).at(0); const BallLabel &label : shot.layout.labels)
                ids += label.id + ' ';
            return ids;
        };
        QCOMPARE(idsIn("t,x,y,x2,y2\n0,.7,.5,1.9,1.1\n.05,.8,.5\n.1,.9,.5\n"), "1 2 ");
        QCOMPARE(idsIn("t,x,y,red x,red y\n0,.7,.5,1.9,1.1\n.05,.8,.5\n.1,.9,.5\n"), "cue red ");
        QCOMPARE(idsIn("Run: Time,Run: X,Run: Y,Run: X 2,Run: Y 2\n0,.7,.5,1.9,1.1\n.05,.8,.5\n.1,.9,.5\n"), "1 2 ");
        QCOMPARE(
            idsIn("ball,t,x,y\n#9,0,1.9,1.1\n# a remark, with, three, commas\nw,0,.7,.5\nw,.05,.8,.5\nw,.1,.9,.5\n"),
            "#9 w ");
    }

    void aSlipInOneRowMakesNoBallAndLosesNoRow()
    {
        const auto refusalFor = [](const char *text) { return refusalOf(attempt([&] { return read(text); })); };
        VERIFY_MENTIONS(refusalFor("t,ball,x,y\n0,whtie,.7,.5\n.05,white,.8,.5\n.1,white,.9,.5\n.15,white,1,.5\n"),
                        R"(ball "whtie" is seen only at 0 s, just where ball "white" is missing)");
        VERIFY_MENTIONS(refusalFor("t,x,y\n#REF!,.7,.5\n.05,.8,.5\n.1,.9,.5\n.15,1,.5\n"), R"(line 2: "t" is "#REF!")");
    }

    void whatIsNotUsedIsNamed()
    {
        const std::string notes = notesOf(
            tracking("t,w_x,w_y,r_x,r_y,left,top\n0,.7,.5,,,1,1\n.05,.8,.5\n.1,.9,.5\n", {.framesPerSecond = 20}));
        VERIFY_MENTIONS(notes, R"(not used: "left", "top")");
        VERIFY_MENTIONS(notes, R"(without ball "r")");
        VERIFY_MENTIONS(notes, "--fps is not used");
    }

    void optionsGiveWhatTheHeadingDoesNot()
    {
        const QByteArray rows = "40;3;70;50;190;110\n41;3;80;50;;\n42;3;90;50;;\n";
        const TrackingOptions options{.lengthUnit = "cm",
                                      .timeUnit = "frames",
                                      .framesPerSecond = 20,
                                      .columns = {"t", "skip", "white_x", "white_y", "red_x", "red_y"}};
        expectTheUsualShot(tracking(rows, options).shots.at(0), 4);
        expectTheUsualShot(tracking("Bild;Lauf;a;b;c;d\n" + rows, options).shots.at(0), 4);
        const QByteArray either = "t;w x;w y;r x;r y\n0;700;500;1.900;1.100\n50;800;500\n100;900;500\n";
        VERIFY_MENTIONS(refusalOf(attempt([&] { return tracking(either); })), R"(line 2: "r x" is "1.900")");
        expectTheUsualShot(tracking(either, {.lengthUnit = "mm", .timeUnit = "ms", .decimal = "comma"}).shots.at(0), 4);
    }

    void pointsThatCannotBeTheBallAreLeftOutAndCounted()
    {
        const std::map<int, const char *> slips{
            {3, "0,0,1"},      {4, ",,"},         {6, "1,.5,.2"},    {8, "-3,.5,1"},   {11, "1.9,1.1,1"},
            {12, "1.9,1.1,1"}, {13, "1.9,1.1,1"}, {18, "1.42,.7,1"}, {22, "1.6,.3,1"}, {23, "1.6,.3,1"}};
        std::string text = "t,w x,w y,w confidence,r x,r y\n";
        for (int frame = 0; frame < 30; ++frame) {
            const std::string white
                = slips.contains(frame) ? slips.at(frame) : fmt::format("{},.5,.9", 0.7 + 0.04 * frame);
            text += fmt::format("{},{},{},1.1\n", 0.02 * frame, white, frame == 5 ? 1.97 : 1.9);
        }
        const Tracking read = tracking(QByteArray::fromStdString(text));
        QCOMPARE(read.points.unseen, 3U);
        QCOMPARE(read.points.offTable, 1U);
        QCOMPARE(read.points.outOfReach, 7U);
        expectTheUsualShot(read.shots.at(0), 60 - 11);
    }

    void noTruePointOfAHardShotIsLeftOut()
    {
        Random random(8);
        for (int trial = 0; trial < 30; ++trial) {
            Shot shot{
                tableNamed("pool-9ft"), frozenRack(),
                Strike{0, {random.between(2, 9), random.within(0.02), 0, random.within(0.3), random.within(0.3)}}};
            shot.balls[0].state.position.x() = random.between(0.3, 1.6);
            const Replay replay(shot, preset("classic-2d").constants, simulate(shot, preset("classic-2d")));
            std::string text = "t,ball,x,y\n";
            for (int frame = 0; frame < 100; ++frame) {
                for (std::size_t ball = 0; ball < shot.balls.size(); ++ball) {
                    const Vec3 place = replay.stateAt(ball, frame / 25.0).position + random.vectorWithin(0.002);
                    if (isInPlay(replay.stateAt(ball, frame / 25.0).motion))
                        text += fmt::format("{},{},{},{}\n", frame / 25.0, ball, place.x(), place.y());
                }
            }
            QCOMPARE(readTrackedCsv(text, {.table = "pool-9ft", .cueBall = "0"}).points.leftOut(), 0U);
        }
    }

    void jitterBeforeTheStrikeIsNoMotion()
    {
        Random random(6);
        for (int trial = 0; trial < 50; ++trial) {
            // White is struck at 2 s, at 2 m/s, and filmed at 30 frames a second.
            std::string text = "t,white_x,white_y,red_x,red_y\n";
            for (int frame = 0; frame < 75; ++frame) {
                const auto seen = [&](double place) { return place + 0.003 * random.normal(); };
                const double time = (frame + 0.4) / 30;
                text += fmt::format("{},{},{},{},{}\n", time, seen(0.7 + 2 * std::max(time - 2, 0.0)), seen(0.5),
                                    seen(frame == 9 ? 2.5 : 1.9), seen(1.1));
            }
            const auto shot = read(QByteArray::fromStdString(text)).at(0);
            QCOMPARE(shot.layout.id(shot.cueBall), "white");
            COMPARE_NEAR(shot.start + shot.roughDelay, 2, 0.01);
            COMPARE_NEAR(shot.layout.position(shot.cueBall).x(), 0.7, 0.002);
        }
    }

    void aBallThatIsHitAtOnceAndSlowedIsNotTheCueBall()
    {
        const auto shot
            = read("t,a_x,a_y,b_x,b_y\n0,1.1,1,1,1\n.02,,,1.04,1\n.04,,,1.06,1.04\n.1,1.16,1,1.1,1.2\n.3,1.17,1\n")
                  .at(0);
        QCOMPARE(shot.layout.id(shot.cueBall), "b");
    }

    void shotsKeepTheirOrder()
    {
        const auto shots = read("shot,t,x,y\nb,0,1,1\na,0,2,1\nb,.1,1.1,1\nb,.2,1.2,1\na,.1,2.1,1\na,.2,2.2,1\n");
        QCOMPARE_EQ(shots.size(), 2);
        QCOMPARE_EQ(shots[0].id, "b");
        QCOMPARE_EQ(shots[1].id, "a");
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char *text, const char *message) {
            QTest::newRow(message) << QByteArray(text) << QByteArray(message);
        };
        row("a,b\n1,2\n", "expected JSON, or CSV with a heading");
        row("t,x,y\n", "no positions below it");
        row("t,x,y\n0,1,1\n1,far,1\n", "line 3: \"x\" is \"far\"; expected a number");
        row("t,x,y\n0,70,1\n", "is at (70, 1) m, and mostly off the carom table");
        row("t,x,y\n0,1,1\n20,1.1,1\n40,1.2,1\n", "--time-unit");
        row("t (ms),x,y\n0,1,1\n.02,1.1,1\n.04,1.2,1\n", "goes at 5e+03 m/s");
        row("t,w_x,w_y,r_x,r_z\n0,1,1,2,1\n", R"(column "r_x" has no y)");
        row("t,w_x,w_y,rd_x,r_y\n0,1,1,2,1\n", R"(column "rd_x" has no y)");
        row("shot,t,x,y\na,0,1,1\na,.1,1.1,1\na,.2,1.2,1\nb,0,,\n", R"(shot "b": no ball is seen)");
        row("t,x (px),y (px)\n0,1,1\n", "calibrate");
        row("frame,x,y\n0,1,1\n", "--fps");
        row("t,x,y\n0,0,7,0,5\n", "line 2 has 5 cells");
        row("t,x,y\n0,1,1\n0,2,1\n", "two places");
        row("t,ball,x,y\n0,red,1,1\n0,white,1.01,1\n.1,white,1.01,1\n.2,white,1.2,1\n.3,white,1.4,1\n",
            "on top of each other");
        row("t,x,y\n0,1,1\n.1,1,1\n.2,1,1\n", "not seen to move");
        row("t,ball,x,y\n0,wei\xdf,1,1\n", "neither UTF-8 nor UTF-16");
    }

    void aFaultIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        VERIFY_MENTIONS(refusalOf(attempt([&] { return read(text); })), message.toStdString());
    }

    void damageIsReadOrRefused()
    {
        const std::string clean = readAll(samplePath("v1/tracked.csv")).toStdString();
        Random random(4);
        int refused = 0;
        for (int trial = 0; trial < 500; ++trial)
            refused += attempt([&] { return read(QByteArray::fromStdString(mutated(clean, random))); }) ? 0 : 1;
        QCOMPARE_GT(refused, 50);
        QCOMPARE_LT(refused, 500);
    }
};

BAIZE_TEST(TestTrackedCsv)

} // namespace baize::test

#include "test_tracked_csv.moc"
