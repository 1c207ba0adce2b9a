#include "checks/audit.h"
#include "checks/random_shots.h"
#include "support/player.h"

namespace baize::test {

class TestSettings : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:/")); }

    void thePreviewFollowsAChange()
    {
        Player player;
        player.click("settings");
        const QRect preview(player.pixelOf("preview", 0, 0), player.pixelOf("preview", 1, 1));
        Player::waitUntil([&] { return player.textOf("previewCaption").startsWith("Change anything"); }, "the preview");
        const QImage before = player.picture().copy(preview);
        player.click(player.pixelOf("slider/cushion_restitution", 0.4));
        Player::waitUntil([&] { return player.textOf("previewCaption").contains("now ends"); }, "the change");
        QVERIFY(player.picture().copy(preview) != before);
        player.click("reset/cushion_restitution");
        QVERIFY(!player.app.physics.isChanged());
    }

    void aModelForTheOtherDimensionSwitchesItAndSaysSo()
    {
        Player player;
        player.click("settings");
        player.click("preset/1");
        player.pick("model/cue_strike", "Full 3D");
        QCOMPARE(player.app.physics.dimensions(), 3);
        QVERIFY(player.find("remark"));
    }

    void aProfileIsKeptExportedAndImported()
    {
        const QTemporaryDir folder;
        Player player;
        player.click("settings");
        player.click("preset/2");
        const Profile textbook = player.app.physics.physics()->profile;
        player.click("profileName");
        player.type("<b>Mine");
        player.click("keepProfile");
        player.click("exportProfile");
        player.item("fileName");
        player.type(folder.filePath("mine"));
        player.click("acceptFile");
        player.click("preset/0");
        player.click("profile/0");
        QCOMPARE(player.app.physics.physics()->profile, textbook);

        player.click("removeProfile/0");
        player.click("preset/0");
        player.click("importProfile");
        player.item("fileName");
        player.type(folder.filePath("mine.json"));
        player.click("acceptFile");
        QCOMPARE(player.app.physics.physics()->profile, textbook);
        QCOMPARE(player.app.profiles.names(), QStringList("<b>Mine"));
    }

    void aSavedChoiceWhosePluginHasGoneIsKept()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("config/baize/settings.json");
        writeAll(path, R"({"physics": {"models": {"linear_cushion": {"id": "long_gone"}}}})");
        {
            Player player(home.path());
            VERIFY_MENTIONS(player.app.notices.problems().value(0).toStdString(), "long_gone");
            player.press(Qt::Key_H);
        }
        QVERIFY(readAll(path).contains("long_gone") && readAll(path).contains("full_paths"));
    }

    void noValueOnThePageBreaksAShot()
    {
        const QTemporaryDir home;
        ui::App app(catalog(), {{home.path(), home.path()}});
        Random random(4);
        const auto jolt = [&](const QVariantList &settings) {
            for (const QVariant &each : settings) {
                auto *setting = each.value<ui::Setting *>();
                setting->slide(setting->isFlag() ? random.chance(0.5)
                                                 : std::lerp(setting->from(), setting->to(), random.between(-1, 2)));
                setting->type(QStringList{"nan", "inf", "-1", "1e999", "", "x"}.at(static_cast<int>(random.below(6))));
            }
        };
        for (int count = 0; count < 150; ++count) {
            for (const QVariant &each : app.physics.property("rows").toList()) {
                auto *row = each.value<ui::ModelRow *>();
                row->choose(static_cast<int>(random.below(static_cast<std::size_t>(row->choices().size()))));
                jolt(row->parameters());
            }
            jolt(app.physics.property("constants").toList());
            const auto physics = app.physics.physics();
            const Shot shot = randomShot(random);
            const auto breach = audit(shot, physics->profile.constants, Simulator().run(shot, physics->resolver));
            QVERIFY2(!breach, breach ? breach->detail.c_str() : "");
        }
    }
};

BAIZE_TEST(TestSettings)

} // namespace baize::test

#include "test_settings.moc"
