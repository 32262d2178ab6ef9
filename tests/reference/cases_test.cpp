#include "reference/checks/checks.h"

#include <QDir>
#include <QTest>

namespace {

void addCarts(const QString& folder) {
    QTest::addColumn<QFileInfo>("cart");
    const QFileInfoList files = QDir(REFERENCE_FOLDER "/cases/" + folder).entryInfoList({"*.p8"});
    QVERIFY(!files.isEmpty());
    for (const QFileInfo& file : files) {
        if (file.completeSuffix() == "p8")
            QTest::newRow(qPrintable(file.baseName())) << file;
    }
}

std::filesystem::path currentCart() {
    QFETCH(QFileInfo, cart);
    return cart.filesystemFilePath();
}

QString checkOutput() {
    return reference::checkOutput(currentCart(), currentCart().replace_extension(".txt"));
}

/// The small carts of the cases folder, against what real PICO-8 made of them. For live edits, which PICO-8 does not
/// have, the answers are our own.
class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void console_data() { addCarts("console"); }
    void console() { QCOMPARE(checkOutput(), ""); }

    void reports_data() { addCarts("reports"); }
    void reports() { QCOMPARE(checkOutput(), ""); }

    void cpu_data() { addCarts("cpu"); }
    void cpu() { QCOMPARE(reference::checkCycles(currentCart()), ""); }

    void audio_data() { addCarts("audio"); }
    void audio() { QCOMPARE(reference::checkSound(currentCart()), ""); }

    void reload_data() { addCarts("reload"); }
    void reload() { QCOMPARE(reference::checkLiveEdit(currentCart()), ""); }

    void startUp_data() { addCarts("start-up"); }
    void startUp() { QCOMPARE(reference::checkLiveEdit(currentCart()), ""); }

    void anotherCartsOutputDiffers() {
        const std::filesystem::path folder = REFERENCE_FOLDER "/cases/console";
        QVERIFY(reference::checkOutput(folder / "arithmetic.p8", folder / "clip_camera.txt").startsWith("got 'RESULT"));
    }
};

} // namespace

QTEST_APPLESS_MAIN(CasesTest)
#include "cases_test.moc"
