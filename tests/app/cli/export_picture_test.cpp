#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/palette.h"
#include "cart/pictures/pictures.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class ExportPictureTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string path(const char* name) const { return m_folder.filePath(name).toStdString(); }
    int exportTo(const char* from, const char* to, const QStringList& options) const {
        return QProcess::execute(CLI_PATH,
                                 QStringList{"export", m_folder.filePath(from), m_folder.filePath(to)} + options);
    }

private slots:
    void initTestCase() {
        cart::Cart cart;
        cart::setSheetPixel(cart.data, 9, 0, 8);
        cart.data[cart::mapAddress(0, 63)] = 1;
        cart::save(cart, path("bare.p8"));
        cart.label.emplace().fill(28);
        cart::save(cart, path("a.p8"));
        cart::save(cart, path("a.p8.png"));
    }

    void writesEachPart_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPoint>("pixel");
        QTest::addColumn<int>("colour");
        QTest::newRow("--sheet") << QSize(128, 128) << QPoint(9, 0) << 8;
        QTest::newRow("--sheet --scale 3") << QSize(384, 384) << QPoint(29, 2) << 8;
        QTest::newRow("--map") << QSize(1024, 512) << QPoint(1, 504) << 8;
        QTest::newRow("--label") << QSize(128, 128) << QPoint(5, 5) << 28;
    }
    void writesEachPart() {
        QFETCH(QPoint, pixel);
        QFETCH(int, colour);
        QCOMPARE(exportTo("a.p8", "out.png", QString(QTest::currentDataTag()).split(' ')), 0);
        const cart::Image image = cart::decodePng(cart::readFile(path("out.png")), "out.png");
        QTEST(QSize(image.width, image.height), "size");
        QCOMPARE(image.pixels[pixel.y() * image.width + pixel.x()].rgb(), cart::palette[colour]);
    }

    void aMissingLabelIsTheCartsFault() {
        QCOMPARE(exportTo("bare.p8", "none.png", {"--label"}), 1);
        QVERIFY(!std::filesystem::exists(path("none.png")));
    }

    void noCartIsWrittenOver() {
        const std::string before = cart::readFile(path("a.p8.png"));
        QCOMPARE(exportTo("a.p8.png", "a.p8.png", {"--sheet"}), 2);
        QCOMPARE(exportTo("a.p8", "a.p8.png", {"--sheet"}), 2);
        QVERIFY(cart::readFile(path("a.p8.png")) == before);
    }
};

QTEST_GUILESS_MAIN(ExportPictureTest)
#include "export_picture_test.moc"
