#include "sound_rig.h"

#include "audio/editing/midi_song.h"
#include "audio/editing/render.h"
#include "cart/files/files.h"
#include "document/paths.h"
#include "music/channel_header.h"
#include "music/piano_roll.h"
#include "music/song_strip.h"
#include "sound/midi_input.h"
#include "sound/oscilloscope.h"
#include "sound/tracker.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>
#include <QtEndian>

using audio::Bank;
using audio::PatternMark;

using document::nativePath;

class MusicEditorTest : public SoundRig {
    Q_OBJECT

    using Answer = std::function<void(QWidget* dialog)>;

    music::SongStrip* strip() const { return part<music::SongStrip>(); }
    music::PianoRoll* roll() const { return part<music::PianoRoll>(); }
    QPoint cell(int pattern) const { return strip()->cellRect(pattern).center(); }
    QPoint key(int row, int pitch, int lane = 0) const { return roll()->noteRect(lane, row, pitch).center(); }
    std::string file(const QString& name) const { return cart::readFile(nativePath(path(name))); }

    /// The sfx of channel 0 in the first patterns; -1 where it is off.
    Numbers order(int count) const {
        Numbers found;
        for (int pattern = 0; pattern < count; ++pattern)
            found << bank().sfxIn(pattern, 0).value_or(-1);
        return found;
    }

    /// Four patterns with sfx 10-13, all with sfx 20 in channel 1.
    void loadSong(int speed = 16) const {
        load([speed](Bank& bank) {
            putNotes(bank, 20, Numbers(32, 20), speed);
            for (int pattern = 0; pattern < 4; ++pattern) {
                putNotes(bank, 10 + pattern, {30 + pattern}, speed);
                bank.setChannel(pattern, 0, 10 + pattern);
                bank.setChannel(pattern, 1, 20);
            }
        });
    }

    /// Chooses an entry of the import and export menu, and answers each dialog in turn.
    void useFiles(const QString& entry, QList<Answer> answers) const {
        QTimer answering;
        QPointer<QWidget> last;
        connect(&answering, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog != last) {
                last = dialog;
                answers.isEmpty() ? void(dialog->close()) : answers.takeFirst()(dialog);
            }
        });
        answering.start(5);
        inMenu("soundFiles", [&](QMenu* menu) { choose(menu, entry); });
        QVERIFY(answers.isEmpty());
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }
    Answer pick(const QString& name) const {
        return [path = path(name)](QWidget* dialog) {
            auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
            field->setText(path);
            QTest::keyClick(field, Qt::Key_Return);
        };
    }
    /// Presses a key in each of those controls, and then clicks the button.
    static Answer fillIn(const QList<std::pair<QString, Qt::Key>>& keys, const QString& button,
                         QString* said = nullptr) {
        return [=](QWidget* dialog) {
            for (const auto& [name, key] : keys)
                QTest::keyClick(dialog->findChild<QWidget*>(name), key);
            if (said)
                *said = dialog->findChild<QLabel*>(button == "import" ? "summary" : "length")->text();
            QTest::mouseClick(dialog->findChild<QWidget*>(button), Qt::LeftButton);
            if (dialog->isVisible())
                dialog->close();
        };
    }

private slots:
    void initTestCase() { launch(); }
    void init() {
        startAfresh();
        auto* tabs = part<QTabBar>("soundPages");
        drag(tabs, {tabs->tabRect(1).center()});
    }
    void cleanupTestCase() { quit(); }

    void typingIntoAChannelGivesItAFreeSfx() {
        load([](Bank& bank) { putNotes(bank, 8, {1}); }, "sfx(9)");
        press("Space");
        QVERIFY(refusal().contains("empty"));
        press("Z X");
        QCOMPARE(order(1), Numbers{10});
        QCOMPARE(pitches(10, 3), (Numbers{24, 26, -1}));
        enter("patternSpeed", "12");
        press("Ctrl+Right Q");
        QCOMPARE(pitches(11, 3), (Numbers{-1, -1, 36}));
        press(",");
        QCOMPARE(bank().sfx(11).speed(), 11);
        QVERIFY(part<QLabel>("patternTiming")->text().startsWith("164 BPM · 2.9 s"));

        auto* tracker = part<sound::Tracker>("musicTracker");
        drag(tracker, {tracker->fieldRect({0, 1}).center(), tracker->fieldRect({1, 2}).center()});
        press("Ctrl+C");
        drag(tracker, {tracker->fieldRect({2, 0}).center()});
        press("Ctrl+V");
        QCOMPARE(pitches(12, 2) + pitches(13, 2), (Numbers{26, -1, -1, 36}));
        press("Ctrl+Z");
        QVERIFY(!bank().sfxIn(0, 2) && bank().isBlank(12));
    }

    void theHeadersChooseShareAndOpenSfx() {
        loadSong();
        QVERIFY(!part<QWidget>("channelShared.0")->isVisible());
        QCOMPARE(part<QAbstractButton>("channelShared.1")->text(), "4");
        click("channelShared.1");
        QCOMPARE(bank().sfxIn(0, 1), 8);
        QCOMPARE(bank().record(8), bank().record(20));
        click("channelOn.1");
        QCOMPARE(bank().sfxIn(0, 1), std::nullopt);
        click("channelOn.1");
        QCOMPARE(bank().sfxIn(0, 1), 8);
        click("channelOn.2");
        QCOMPARE(bank().sfxIn(0, 2), 9);
        enter("channelSfx.2", "11");
        press("Ctrl+U");
        QCOMPARE(bank().sfxIn(0, 2), 9);
        QCOMPARE(pitches(9, 1), Numbers{31});
        click("channelOpen.2");
        QCOMPARE(context().model.page(), sound::Kind::Sfx);
        QCOMPARE(context().model.sfx(), 9);
    }

    void runningOutOfSlotsChangesNothing() {
        load([](Bank& bank) {
            for (int sfx = 0; sfx < audio::sfxCount; ++sfx)
                putNotes(bank, sfx, {sfx});
            for (const int pattern : {0, 63})
                bank.setChannel(pattern, 1, 5);
        });
        press("Z");
        QVERIFY(refusal().contains("All 64 SFX are in use"));
        click("channelShared.1");
        drag(strip(), {cell(0)});
        press("Ins");
        QVERIFY(refusal().contains("pattern 63 would fall off"));
        QCOMPARE(document().history().count(), 0);
    }

    void patternsAreDraggedWithTheirMarksAndNames() {
        loadSong();
        enter("patternName", "Verse");
        clickAction("music.loopStart");
        drag(strip(), {cell(1)}, Qt::ShiftModifier);
        clickAction("music.loopBack");
        drag(strip(), {cell(1), cell(2), cell(3)});
        QCOMPARE(order(5), (Numbers{12, 13, 10, 11, -1}));
        QVERIFY(bank().hasMark(2, PatternMark::LoopStart) && bank().hasMark(3, PatternMark::LoopBack));
        QCOMPARE(document().note("pattern.2"), "Verse");
        press("Ctrl+Z");
        QCOMPARE(order(4), (Numbers{10, 11, 12, 13}));
        QCOMPARE(document().note("pattern.0"), "Verse");

        drag(strip(), {cell(2)});
        press("Shift+Right Ctrl+D Alt+PgUp");
        QCOMPARE(order(6), (Numbers{10, 11, 12, 12, 13, 13}));
        press("Home Ins Right Shift+Del Right Del");
        QCOMPARE(order(4), (Numbers{-1, 11, -1, 12}));
        clickAction("music.stop");
        QVERIFY(bank().hasMark(2, PatternMark::Stop));
    }

    void theRightButtonOffersTheCommands() {
        loadSong();
        drag(strip(), {cell(1)}, {}, Qt::RightButton);
        QContextMenuEvent event(QContextMenuEvent::Mouse, cell(1), strip()->mapToGlobal(cell(1)));
        if (!QApplication::activePopupWidget())
            QApplication::sendEvent(strip(), &event);
        choose(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "Duplicate");
        QCOMPARE(order(4), (Numbers{10, 11, 11, 12}));
        part<QAction>("music.makeUnique")->trigger();
        QCOMPARE(bank().patternBytes(2), (audio::PatternBytes{8, 9, 0x43, 0x44}));
    }

    void pastedPatternsBringTheirSfx() {
        loadSong();
        drag(strip(), {cell(1)});
        press("Shift+Right Ctrl+C");
        load([](Bank& bank) { putNotes(bank, 11, {5}); });
        press("+ Ctrl+V");
        QCOMPARE(pitches(order(2)[1], 1) + pitches(order(3)[2], 1) + pitches(11, 1), (Numbers{31, 32, 5}));
        QCOMPARE(bank().sfxIn(2, 1), 20);
        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text().chopped(20));
        press("Ctrl+V");
        QVERIFY(refusal().contains("cut short"));
        QCOMPARE(steps(), 1);
    }

    void theRollDrawsMovesStretchesAndErases() {
        clickAction("music.roll");
        drag(roll(), {key(1, 30), key(4, 30), key(2, 30)});
        QCOMPARE(pitches(8, 5), (Numbers{-1, 30, 30, -1, -1}));
        QCOMPARE(steps(), 1);
        drag(roll(), {key(1, 30), key(2, 34)});
        QCOMPARE(pitches(8, 5), (Numbers{-1, -1, 34, 34, -1}));
        drag(roll(), {QPoint(roll()->noteRect(0, 3, 34).right() - 1, key(3, 34).y()), key(5, 34)});
        QCOMPARE(pitches(8, 7), (Numbers{-1, -1, 34, 34, 34, 34, -1}));

        auto* header = window().findChildren<music::ChannelHeader*>().at(3);
        drag(header, {QPoint(2, 2)});
        drag(roll(), {key(0, 24)});
        QCOMPARE(bank().sfxIn(0, 3), 9);
        drag(roll(), {key(3, 34), key(4, 34)}, {}, Qt::RightButton);
        QCOMPARE(pitches(8, 7), (Numbers{-1, -1, 34, -1, -1, 34, -1}));
        drag(roll(), {key(0, 40), key(3, 40)}, Qt::ShiftModifier);
        press("Up");
        QCOMPARE(pitches(8, 6) + pitches(9, 1), (Numbers{-1, -1, 35, -1, -1, 34, 24}));
        press("Tab");
        QVERIFY(part<sound::Tracker>("musicTracker")->hasFocus());
    }

    void theRollEditsALoopInAnyOfItsTurns() {
        load([](Bank& bank) {
            putNotes(bank, 8, {}, 8);
            bank.setLoop(8, 0, 4);
            bank.setChannel(0, 0, 8);
            bank.setChannel(0, 1, 9);
        });
        press("Tab");
        drag(roll(), {key(42, 30)});
        QCOMPARE(pitches(8, 4), (Numbers{-1, -1, 30, -1}));
    }

    void theEditorFollowsTheSongUnlessToldNotTo() {
        loadSong(1);
        doubleClick(strip(), cell(1));
        QTRY_VERIFY(!context().playback.isPlaying());
        QVERIFY(context().model.pattern() > 1);
        drag(strip(), {cell(2)});
        clickAction("sound.follow");
        press("Space");
        QTRY_VERIFY(!context().playback.isPlaying());
        QCOMPARE(context().model.pattern(), 2);
    }

    void aSelectionLoopsAndChannelsAreMuted() {
        loadSong(1);
        drag(strip(), {cell(1)});
        drag(strip(), {cell(2)}, Qt::ShiftModifier);
        clickAction("sound.loop");
        press("Space");
        for (const int pattern : {2, 1})
            QTRY_COMPARE(context().playback.place().pattern, pattern);
        const auto isSilent = [this] { return context().playback.preview().trace() == audio::Preview::Trace{}; };
        click("channelSolo.3");
        QTRY_VERIFY(isSilent());
        press("Alt+8 Alt+1");
        QTRY_VERIFY(!isSilent());
        click("channelMute.1");
        QTRY_VERIFY(isSilent());
        QVERIFY(part<QAbstractButton>("channelMute.0")->isChecked());
        QVERIFY(context().playback.isPlaying());
        QCOMPARE(steps(), 0);
    }

    void aHeldKeyIsRecordedAtThePlayhead() {
        loadSong(4);
        clickAction("sound.record");
        press("L Ctrl+Right Ctrl+Right Space");
        QTRY_VERIFY(context().playback.place().patternTick > 8);
        QTest::keyPress(window().windowHandle(), Qt::Key_Q);
        QTRY_VERIFY(pitches(8, 32).count(36) >= 3);
        QTest::keyRelease(window().windowHandle(), Qt::Key_Q);
        part<sound::MidiInput>()->receive(std::array<unsigned char, 3>{0x90, 50, 100});
        QTRY_VERIFY(pitches(8, 32).count(14) >= 2);
        press("Space");
        QCOMPARE(bank().sfxIn(0, 2), 8);
        QCOMPARE(context().cursor.cell().row, 0);
        QCOMPARE(steps(), 1);
    }

    void wavFilesAreExported() {
        loadSong(2);
        press("+ Ctrl+]");
        QString said;
        useFiles("Sound as WAV", {fillIn({{"turns", Qt::Key_Up}}, "export", &said), pick("song")});
        QCOMPARE(said, "It loops, and will be ended after 3.2 s.");
        QTRY_VERIFY(QFile::exists(path("song.wav")));
        QVERIFY(file("song.wav") == audio::songAsWav(bank(), 0, 3));

        useFiles("Sound as WAV", {fillIn({{"what", Qt::Key_Down}, {"number", Qt::Key_Up}}, "export", &said)});
        QVERIFY(said.contains("SFX 1 has no notes"));
        useFiles("Sound as WAV", {fillIn({{"what", Qt::Key_End}, {"what", Qt::Key_Up}}, "export"), pick("s.wav")});
        QTRY_VERIFY(QFile::exists(path("s20.wav")));
        QVERIFY(file("s12.wav") == audio::sfxAsWav(bank(), 12, 2));
        QVERIFY(!QFile::exists(path("s0.wav")));
        useFiles("Sound as WAV",
                 {fillIn({{"what", Qt::Key_End}, {"what", Qt::Key_Up}}, "export"), pick("s.wav"), [](QWidget* dialog) {
                      QVERIFY(qobject_cast<QMessageBox*>(dialog));
                      dialog->close();
                  }});
    }

    void eachChannelGetsAFileAndATrace() {
        loadSong(2);
        useFiles("Sound as WAV", {fillIn({{"what", Qt::Key_End}}, "export"), pick("stem.wav")});
        QTRY_VERIFY(QFile::exists(path("stem-channel1.wav")));
        QVERIFY(!QFile::exists(path("stem-channel2.wav")));
        const std::array files{audio::songAsWav(bank(), 0, 2), file("stem-channel0.wav"), file("stem-channel1.wav")};
        QVERIFY(files[1].size() == files[0].size() && files[1] != files[0] && files[2] != files[0]);
        for (size_t at = 44; at < files[0].size(); at += 2) {
            const auto sample = [&](int which) { return qFromLittleEndian<int16_t>(&files[which][at]); };
            QCOMPARE(sample(1) + sample(2), sample(0));
        }

        loadSong(200);
        context().playback.toggleMute(0);
        press("Space");
        const audio::Preview& preview = context().playback.preview();
        QTRY_VERIFY(preview.channelTraces()[1] != audio::Preview::Trace());
        QVERIFY(preview.channelTraces()[0] == audio::Preview::Trace());
        const QImage scope = part<sound::Oscilloscope>()->grab().toImage();
        const auto inkedRows = [&](int channel) {
            int rows = 0;
            for (int y = channel * scope.height() / 4; y < (channel + 1) * scope.height() / 4; ++y)
                rows += std::ranges::any_of(std::views::iota(30, scope.width()),
                                            [&](int x) { return scope.pixel(x, y) != scope.pixel(30, 0); });
            return rows;
        };
        QVERIFY(inkedRows(1) > 8 && inkedRows(0) <= 3);
    }

    void theRollZoomsAndHasVolumes() {
        load([](Bank& bank) {
            putNotes(bank, 10, {30, 30, -1, 32});
            bank.setChannel(0, 0, 10);
        });
        clickAction("music.roll");
        const QSize usual = roll()->noteRect(0, 0, 30).size();
        press("Ctrl+= Ctrl+=");
        QCOMPARE_GE(roll()->noteRect(0, 0, 30).width(), 3 * usual.width());
        const auto top = [this](int row, int volume) {
            return roll()->volumeRect(0, row, volume).topLeft() + QPoint(3, 0);
        };
        drag(roll()->viewport(), {top(0, 7), top(1, 2), top(3, 0) - QPoint(0, 1)});
        const audio::Rows rows = bank().rows(10);
        QCOMPARE((Numbers{rows[0].volume, rows[1].volume, rows[2].volume, rows[3].volume}), (Numbers{7, 2, 0, 1}));
        QCOMPARE(steps(), 1);
        press("End");
        drag(roll()->viewport(), {key(31, 30)});
        QCOMPARE(pitches(10, 32).back(), 30);
        press("Ctrl+- Ctrl+-");
        QCOMPARE(roll()->noteRect(0, 0, 30).size(), usual);
    }

    void aSongGoesOutAsMidiAndComesBack() {
        loadSong();
        useFiles("Music as MIDI", {fillIn({}, "export"), pick("song.mid")});
        QTRY_VERIFY(QFile::exists(path("song.mid")));
        load([](Bank&) {});
        QString said;
        useFiles("Music from MIDI", {pick("song.mid"), fillIn({{"part.1", Qt::Key_Home},
                                                               {"waveform.0", Qt::Key_End},
                                                               {"transpose", Qt::Key_Up},
                                                               {"firstPattern", Qt::Key_Up},
                                                               {"beatRows", Qt::Key_Up},
                                                               {"beatRows", Qt::Key_Down}},
                                                              "import", &said)});
        QVERIFY2(said.startsWith("4 of 5 notes fit") && said.contains("has no channel: 1"), qPrintable(said));
        QCOMPARE(pitches(order(5)[4], 2), (Numbers{34, -1}));
        QCOMPARE(bank().sfx(order(5)[4]).note(0).waveform, 7);
        QVERIFY(bank().isEmpty(0) && bank().hasMark(4, PatternMark::Stop));
        QCOMPARE(context().model.name(sound::Kind::Sfx, order(5)[4]), "Channel 0 4");
        QCOMPARE(steps(), 1);

        cart::writeAtomically(nativePath(path("broken.mid")), file("song.mid").substr(0, 50));
        useFiles("Music from MIDI", {pick("broken.mid")});
        QCOMPARE(refusal(), "The MIDI file is cut short.");
        QCOMPARE(steps(), 1);
    }
};

QTEST_MAIN(MusicEditorTest)
#include "music_editor_test.moc"
