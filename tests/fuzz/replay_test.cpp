#include "cart/files/files.h"
#include "fuzz/targets/targets.h"

#include <QDir>
#include <QTest>

#include <random>

/// A short, seeded stand-in for scripts/fuzz.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreTakenAndTheirMutationsDoNoHarm_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, target] : fuzz::allTargets())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
    void seedsAreTakenAndTheirMutationsDoNoHarm() {
        QFETCH(QString, name);
        const fuzz::Target target = fuzz::allTargets().at(name.toStdString());
        for (const std::string& seed : target.seeds)
            QVERIFY2(fuzz::feed(target, seed), seed.c_str());

        for (const QFileInfo& found : QDir(FOUND_FOLDER "/" + name).entryInfoList(QDir::Files))
            QVERIFY_THROWS_NO_EXCEPTION(fuzz::feed(target, cart::readFile(found.filesystemFilePath())));

        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            std::string bytes = target.seeds[random() % target.seeds.size()];
            const std::string& other = target.seeds[random() % target.seeds.size()];
            bytes[random() % bytes.size()] = static_cast<char>(random());
            const std::string piece = other.substr(random() % other.size()).substr(0, random() % 20);
            const size_t at = random() % bytes.size();
            bytes.replace(at, random() % 4, piece);
            QVERIFY_THROWS_NO_EXCEPTION(fuzz::feed(target, bytes));
        }
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
