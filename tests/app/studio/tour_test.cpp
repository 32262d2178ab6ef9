#include "asset/asset_page.h"
#include "cart/pictures/pictures.h"
#include "code/reference/api_reference.h"
#include "common/eliding_label.h"
#include "common/glyph_text.h"
#include "sample_world.h"
#include "studio/files/examples.h"
#include "studio/help/language.h"
#include "studio/keys/key_map.h"
#include "studio_fixture.h"

#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMutex>
#include <QScreen>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>
#include <QTranslator>

namespace {

/// What a screen of 1280×720 leaves for a window.
constexpr QSize smallest(1280, 690);

/// Notes the texts that reach it, which are those that no translator installed after it has.
class Gaps : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char*, int) const override {
        const QMutexLocker lock(&m_mutex);
        if (QByteArrayView(context).contains("::") || QByteArrayView(context) == "api")
            m_texts << QString("%1: %2").arg(context, text);
        return {};
    }

    QStringList texts() const {
        const QMutexLocker lock(&m_mutex);
        return m_texts.values();
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_texts;
};

} // namespace

/// What must hold of every workspace, panel and dialog.
class TourTest : public StudioFixture {
    Q_OBJECT

    using Visit = std::function<void(QWidget* window, const QString& stop)>;

    static void visitPages(QWidget* window, const QWidget* within, const QString& stop, const Visit& visit) {
        QTest::qWait(20);
        visit(window, stop);
        for (QTabWidget* tabs : within->findChildren<QTabWidget*>()) {
            for (int index = tabs->count() - 1; index >= 0 && tabs->isVisible(); --index) {
                tabs->setCurrentIndex(index);
                QTest::qWait(20);
                visit(window, stop + '-' + QString::number(index));
            }
        }
    }

    void tour(const Visit& visit) {
        visit(m_window.get(), "welcome");
        // As one of several carts, with which the window has most in it.
        cart::Cart game = studio::Example::all().front().cart();
        game.code += "\nfunction leave() load'the_caves_of_the_moon' end";
        game.code.insert(0, "#include moonhop.assets.lua\n");
        game.notes["asset.title"] = "picture;quick;memory;;title.png";
        game.notes["asset.foes"] = "table;small;string;look:sprite,tint:colour,cry:sound;foes.csv";
        game.notes["asset.night"] = "sound;quick;string;;the_caves_of_the_moon.p8";
        cart::writeAtomically(document::nativePath(path("title.png")), cart::encodePng(cart::sheetBitmap(game.data)));
        cart::writeAtomically(document::nativePath(path("foes.csv")),
                              "name,hp,look,tint,cry\ncrawler,3,7,11,1\njelly,5,9,14,2\n");
        addSampleWorld(game, document::nativePath(m_folder->path()));
        cart::save(game, document::nativePath(path("moonhop.p8")));
        write("the_caves_of_the_moon.p8", "cls()");
        m_window->open(path("moonhop.p8"));
        part<QAction>("game.run")->trigger();
        QTRY_VERIFY(m_window->player().progress().now > 30);
        part<QAction>("game.pause")->trigger();
        for (const char* id : {"mode.art", "art.map", "art.world", "level.entities", "level.selectAll", "level.world",
                               "art.label", "art.font", "font.fromBuiltIn", "art.assets", "mode.sound",
                               "sound.switchPage", "music.roll", "mode.profile", "mode.code", "code.replace"}) {
            QVERIFY2(part<QAction>(id), id);
            part<QAction>(id)->trigger();
            visitPages(m_window.get(), m_window->workspace().centralWidget(), id, visit);
        }
        for (const char* asset : {"night", "title"}) {
            part<QAction>("art.assets")->trigger();
            QTest::keyClick(part<asset::AssetPage>()->findChild<QComboBox*>("assetChoice"), Qt::Key_Down);
            QTest::qWait(100);
            visit(m_window.get(), asset);
        }
        part<QAction>("mode.code")->trigger();
        for (const char* id : {"code.insertFill", "code.insertPalette", "code.insertText", "code.insertFade"}) {
            part<QAction>(id)->trigger();
            QVERIFY2(QApplication::activePopupWidget(), id);
            visit(QApplication::activePopupWidget(), id);
            QApplication::activePopupWidget()->close();
        }
        for (const QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
            part<QAction>("view.resetLayout")->trigger();
            studio::Workspace::reveal(dock->widget());
            visitPages(m_window.get(), dock, dock->objectName(), visit);
        }
        for (const char* id :
             {"ship.game", "ship.gif", "ship.locate", "file.history", "project.settings", "game.controls",
              "window.shortcuts", "window.manual", "sound.exportWav", "asset.newPicture", "picture.cutTiles",
              "asset.newWorld", "level.newLevel", "level.newLayer", "level.editKind"}) {
            QVERIFY2(part<QAction>(id), id);
            bool wasSeen = false;
            QTimer waiting;
            connect(&waiting, &QTimer::timeout, [&] {
                if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeWindow())) {
                    waiting.stop();
                    visit(dialog, id);
                    dialog->close();
                    wasSeen = true;
                }
            });
            waiting.start(100);
            part<QAction>(id)->trigger();
            QTRY_VERIFY2(wasSeen, id);
        }
    }

    /// A widget that is only a part of a control goes by that control's name.
    static bool isUnnamedControl(QWidget* widget) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) || qobject_cast<QAbstractButton*>(widget);
        const QWidget* whole = widget->parentWidget();
        return isControl && widget->isVisible() && !widget->focusProxy() && whole->focusProxy() != widget &&
               !whole->inherits("QLineEdit") &&
               QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
    }

    void startIn(const QString& language, QObject& translators) {
        m_window.reset();
        QSettings settings(studio::settingsFile(), QSettings::IniFormat);
        settings.setValue("look/language", language);
        studio::installLanguage(settings, &translators);
        launch();
        m_window->resize(smallest);
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    /// With CARTWRIGHT_SHOTS set to a folder, it leaves a picture of each stop there; with CARTWRIGHT_LIGHT, in that
    /// theme.
    void everythingIsNamedTranslatedAndFits_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "es", "ja"})
            QTest::newRow(language) << language;
    }
    void everythingIsNamedTranslatedAndFits() {
        QFETCH(const QString, language);
        Gaps gaps;
        QCoreApplication::installTranslator(&gaps);
        QObject translators;
        startIn(language, translators);
        if (qEnvironmentVariableIsSet("CARTWRIGHT_LIGHT"))
            part<QAction>("window.lightTheme")->trigger();
        m_answering.stop();
        QSet<QString> faults;
        tour([&](QWidget* window, const QString& stop) {
            if (const QSize least = window->minimumSizeHint(); least.boundedTo(smallest) != least)
                faults << QString("%1 needs %2x%3").arg(stop).arg(least.width()).arg(least.height());
            for (QWidget* widget : window->findChildren<QWidget*>()) {
                if (isUnnamedControl(widget))
                    faults << QString("%1 in %2 has no name")
                                  .arg(widget->metaObject()->className(),
                                       widget->parentWidget()->metaObject()->className());
            }
            for (const QLabel* label : window->findChildren<QLabel*>()) {
                if (dynamic_cast<const common::ElidingLabel*>(label) && label->text().contains("</"))
                    faults << "Markup shows in " + label->text();
            }
            if (const QString folder = qEnvironmentVariable("CARTWRIGHT_SHOTS"); !folder.isEmpty())
                window->grab().save(folder + '/' + language + '-' + stop + ".png");
        });
        m_answering.start();
        for (const QMenu* menu : m_window->findChildren<QMenu*>()) {
            if (menu->sizeHint().height() > smallest.height() - m_window->menuBar()->height())
                faults << QString("The menu %1 is too long").arg(menu->title());
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.values().join('\n')));
        QVERIFY2(gaps.texts().isEmpty() == (language != "en"), qPrintable(gaps.texts().join('\n')));
    }

    void whatWasCoveredIsDrawnAgain() {
        part<QAction>("file.new")->trigger();
        const QPoint middle = m_window->rect().center();
        const auto seen = [&] {
            return m_window->screen()->grabWindow(m_window->winId()).toImage().pixelColor(middle);
        };
        QTRY_COMPARE(seen(), common::Theme::current().base);
        QWidget cover(nullptr, Qt::ToolTip);
        cover.setStyleSheet("background: red");
        cover.setGeometry({m_window->mapToGlobal(middle) - QPoint(20, 20), QSize(40, 40)});
        cover.show();
        QVERIFY(QTest::qWaitForWindowExposed(&cover));
        QTest::qWait(200);
        cover.hide();
        QTRY_COMPARE(seen(), common::Theme::current().base);
    }

    void aNoticeIsNotWrittenOver() {
        m_window->open(write("a.p8", "x=1"));
        QTest::qWait(50);
        m_window->statusBar()->showMessage("Saved");
        QTest::keyClicks(editor(), "((");
        QTRY_VERIFY(part<QToolButton>("problemCount")->text().contains("error"));
        QVERIFY(!part<QToolButton>("problemCount")->isVisible());
        m_window->statusBar()->clearMessage();
        QVERIFY(part<QToolButton>("problemCount")->isVisible());
    }

    void everyCommandHasACategoryInThePalette() {
        for (const QAction* action : m_window->findChildren<QAction*>(QRegularExpression(R"(^\w+\.)")))
            QVERIFY2(!studio::categoryOf(action).isEmpty(), qPrintable(action->objectName()));
    }

    void aPanelThatIsAskedForComesToTheFront() {
        part<QAction>("file.new")->trigger();
        for (const QString id : {"view.names", "view.reference", "view.project"}) {
            part<QAction>(id)->trigger();
            QTRY_VERIFY2(!part<QDockWidget>(id + ".dock")->visibleRegion().isEmpty(), qPrintable(id));
        }
    }

    void aNewCartIsOfferedTheNameOfItsTitle() {
        part<QAction>("file.new")->trigger();
        QTest::keyClicks(editor(), "-- star catcher!");
        QString offered;
        m_drive = [&offered](QWidget* dialog) {
            offered = dialog->findChild<QLineEdit*>()->text();
            dialog->close();
        };
        part<QAction>("file.save")->trigger();
        QCOMPARE(offered, "star_catcher");
    }

    void resetLayoutBringsBackLostPanels() {
        part<QAction>("file.new")->trigger();
        const auto docked = [this] {
            QStringList names;
            for (const QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
                if (!dock->isHidden() && !dock->isFloating())
                    names << dock->objectName();
            }
            names.sort();
            return names;
        };
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            press(key);
            const QStringList usual = docked();
            QVERIFY(usual.contains("view.game.dock"));
            for (bool floats = false; const QString& name : usual) {
                auto* dock = part<QDockWidget>(name);
                dock->setFloating(floats = !floats);
                floats ? dock->move(-5000, -5000) : dock->hide();
            }
            QCOMPARE(docked(), QStringList());
            part<QAction>("view.resetLayout")->trigger();
            QCOMPARE(docked(), usual);
        }
    }

    void theLanguageIsTheSystemsUnlessOneIsChosen() {
        const auto restoring = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        QLocale::setDefault(QLocale("es_MX"));
        const auto wordForCode = [this] {
            m_window.reset();
            QObject translators;
            studio::installLanguage(QSettings(studio::settingsFile(), QSettings::IniFormat), &translators);
            launch();
            return part<QAction>("mode.code")->text();
        };
        QCOMPARE(wordForCode(), "Código");
        m_answers = {"OK"};
        part<QMenu>("languages")->actions().back()->trigger();
        QCOMPARE(wordForCode(), "コード");
    }

    void kanaInProseAreNotGlyphs() {
        const QString glyph = common::toShown("あ");
        QCOMPARE(common::shownMessage(cart::Message::tr("あ %1").arg("あ")), "あ " + glyph);
        const QString html = code::proseHtml("あ `あ`");
        QVERIFY(html.count("あ") == 1 && html.count(glyph) == 1);
    }
};

QTEST_MAIN(TourTest)
#include "tour_test.moc"
