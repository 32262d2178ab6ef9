#include "sound_rig.h"

#include "audio/editing/clip.h"
#include "audio/synth/engine.h"
#include "cart/files/cart_file.h"
#include "document/paths.h"
#include "sfx/pitch_graph.h"
#include "sfx/sfx_list.h"
#include "sfx/wave_view.h"
#include "sound/midi_input.h"
#include "sound/oscilloscope.h"
#include "sound/tracker.h"
#include "system/test_system.h"

#include <QClipboard>
#include <QLineEdit>
#include <QProcess>
#include <QToolButton>

using audio::Bank;
using audio::Effect;
using audio::Note;
using sound::NoteField;
using Band = sfx::PitchGraph::Band;

class SfxEditorTest : public SoundRig {
    Q_OBJECT

    sfx::PitchGraph* graph() const { return part<sfx::PitchGraph>(); }
    sfx::SfxList* list() const { return part<sfx::SfxList>(); }
    QPoint listPoint(int sfx) const { return list()->visualRect(list()->model()->index(sfx, 0)).center(); }
    Note note(int row, int sfx = 0) const { return bank().sfx(sfx).note(row); }

    void stroke(Band band, const QList<std::pair<int, int>>& spots, Modifiers modifiers = {},
                Qt::MouseButton button = Qt::LeftButton) const {
        QList<QPoint> points;
        for (const auto& [row, value] : spots)
            points << graph()->pointOf(band, row, value);
        drag(graph(), points, modifiers, button);
    }
    void track(int fromRow, int toRow, NoteField field = NoteField::Note) const {
        auto* tracker = part<sound::Tracker>("sfxTracker");
        drag(tracker,
             {tracker->fieldRect({0, fromRow, field}).center(), tracker->fieldRect({0, toRow, field}).center()});
    }
    void loadNotes(const Numbers& pitches, int speed = 16) const {
        load([&](Bank& bank) { putNotes(bank, 0, pitches, speed); });
    }

    /// Of the commonest cycle in a recording of a triangle wave.
    static double frequencyOf(const QByteArray& bytes) {
        const std::span samples(reinterpret_cast<const int16_t*>(bytes.data()), bytes.size() / 2);
        std::vector<double> cycles;
        double last = 0;
        for (size_t at = 1; at < samples.size(); ++at) {
            if (samples[at - 1] < 0 && samples[at] >= 0) {
                const double rise = at - static_cast<double>(samples[at]) / (samples[at] - samples[at - 1]);
                cycles.push_back(rise - std::exchange(last, rise));
            }
        }
        std::ranges::sort(cycles);
        return cycles.size() < 100 ? 0 : 44100 / cycles[cycles.size() / 2];
    }

private slots:
    void initTestCase() { launch(); }
    void init() { startAfresh(); }
    void cleanupTestCase() { quit(); }

    void aStrokeDrawsEveryRowThatItPassesAsOneStep() {
        click("instrument.3");
        click("volume.6");
        stroke(Band::Pitch, {{0, 10}, {4, 18}, {5, 63}});
        QCOMPARE(pitches(0, 7), (Numbers{10, 12, 14, 16, 18, 63, -1}));
        QCOMPARE(note(2), (Note{14, 3, 6}));
        QCOMPARE(steps(), 1);

        stroke(Band::Volume, {{0, 7}, {3, 1}});
        QCOMPARE(note(1).volume, 5);
        stroke(Band::Volume, {{5, 3}}, {}, Qt::RightButton);
        QCOMPARE(note(5).volume, 0);
        click("effect.2");
        stroke(Band::Effect, {{1, 0}, {6, 0}});
        stroke(Band::Effect, {{3, 0}}, {}, Qt::RightButton);
        QCOMPARE((QList{note(2).effect, note(3).effect, note(6).effect}),
                 (QList{Effect::Vibrato, Effect::None, Effect::None}));

        click("instrument.6");
        stroke(Band::Pitch, {{1, 40}}, Qt::ShiftModifier);
        QCOMPARE(note(1), (Note{12, 6, 5, Effect::Vibrato}));
        stroke(Band::Pitch, {{0, 40}}, {}, Qt::RightButton);
        QVERIFY(part<QToolButton>("instrument.3")->isChecked());
    }

    void notesSnapToTheScale() {
        stroke(Band::Pitch, {{0, 26}}, Qt::ControlModifier);
        stroke(Band::Pitch, {{1, 25}});
        QCOMPARE(pitches(0, 2), (Numbers{27, 25}));
        inMenu("scale", [](QMenu* menu) { choose(menu, "Whole tone"); });
        QCOMPARE(part<QToolButton>("scale")->text(), "Scale");
        clickAction("sound.snap");
        QCOMPARE(part<QToolButton>("scale")->text(), "C whole tone");
        stroke(Band::Pitch, {{2, 31}});
        QCOMPARE(note(2).pitch, 30);
        press("Ctrl+A Ctrl+Shift+G");
        QCOMPARE(pitches(0, 4), (Numbers{26, 24, 30, -1}));

        QList<int> scales;
        inMenu("scale", [&](QMenu* menu) {
            for (const char* name : {"scale.raise", "scale.invert", "scale.C", "scale.lower"}) {
                QTest::mouseClick(menu->findChild<QWidget*>(name), Qt::LeftButton);
                scales << context().model.brush().scale.notes;
            }
        });
        QCOMPARE(scales, (Numbers{0xaaa, 0x555, 0x554, 0x2aa}));
    }

    void theLettersArePianoKeys() {
        press("Z S M Q I Shift+Z Shift+Q [ Z ] ] Z");
        QCOMPARE(pitches(0, 9), (Numbers{24, 25, 35, 36, 48, 12, 48, 12, 36}));
        enter("octave", "4");
        enter("step", "2");
        press("X U P");
        QCOMPARE(pitches(0, 12).sliced(9), (Numbers{50, -1, -1}));
        QVERIFY(refusal().contains("outside PICO-8's range"));
        press("Backspace");
        QCOMPARE(note(9), Note());
        QCOMPARE(refusal(), "");
    }

    void pianoKeysGoByPlaceNotByLetter() {
        // On AZERTY, W is where a US keyboard has Z, and A where it has Q.
        for (const auto& [key, xkbCode] : {std::pair(Qt::Key_W, 52), std::pair(Qt::Key_A, 24)}) {
            QKeyEvent event(QEvent::KeyPress, key, {}, test_system::isWindows ? xkbCode - 8 : xkbCode, 0, 0);
            QApplication::sendEvent(graph(), &event);
        }
        QCOMPARE(pitches(0, 2), (Numbers{24, 36}));
    }

    void digitsFillTheTrackersFields() {
        loadNotes({24, 26, 28, -1, 31});
        press("Tab Right 3 Up Right 4 Up Right 2 Up Right 5");
        QCOMPARE(note(0), (Note{36, 4, 2, Effect::FadeOut}));
        track(1, 4, NoteField::Volume);
        press("7");
        QCOMPARE((Numbers{note(1).volume, note(3).volume, note(4).volume}), (Numbers{7, 0, 7}));
        click("customInstruments");
        click("instrument.1");
        QCOMPARE(note(4), (Note{31, 1, 7, Effect::None, true}));
        QVERIFY(!note(0).custom);
        click("effect.1", Qt::ShiftModifier);
        QCOMPARE(note(0).effect, Effect::Slide);

        Numbers rows;
        for (const char* key : {"End", "PgUp", "Ctrl+Left", "Ctrl+Up", "Home", "PgDown", "Ctrl+Right", "Down"}) {
            press(key);
            rows << context().cursor.cell().row;
        }
        QCOMPARE(rows, (Numbers{31, 27, 19, 15, 0, 4, 12, 13}));
    }

    void aSelectionIsCopiedMovedAndTransposed() {
        loadNotes({10, 20, 30, 40});
        track(0, 1);
        press("Ctrl+C Esc PgDown Ctrl+V Ctrl+V");
        QCOMPARE(pitches(0, 9), (Numbers{10, 20, 30, 40, -1, 10, 20, 10, 20}));
        press("Home Return Ins");
        QCOMPARE(pitches(0, 4), (Numbers{-1, -1, 10, 20}));
        press("Shift+Down Shift+Down Shift+Del");
        QCOMPARE(pitches(0, 3), (Numbers{20, 30, 40}));
        press("Shift+Down Alt+Up Alt+Shift+Up Alt+Down Alt+Down Alt+Shift+Up Alt+Shift+Down");
        QCOMPARE(pitches(0, 3), (Numbers{31, 41, 40}));
        press("Alt+Shift+Up Alt+Shift+Up");
        QCOMPARE(pitches(0, 2), (Numbers{43, 53}));
        QVERIFY(refusal().contains("range"));
        press("Ctrl+X Down Del");
        QCOMPARE(pitches(0, 3), (Numbers{-1, -1, -1}));
        press("Home Ctrl+V");
        QCOMPARE(pitches(0, 3), (Numbers{43, 53, -1}));
    }

    void oneFieldIsCopiedAlone() {
        loadNotes({10, 20});
        track(0, 0, NoteField::Volume);
        press("2");
        track(0, 1, NoteField::Volume);
        press("Shift+Up Ctrl+C Down Ctrl+V");
        QCOMPARE(note(1), (Note{20, 0, 2}));
    }

    void interpolatingFillsTheRowsBetween() {
        loadNotes({10, -1, -1, -1, 30});
        stroke(Band::Ruler, {{0, 0}, {4, 0}});
        press("Ctrl+I");
        QCOMPARE(pitches(0, 6), (Numbers{10, 15, 20, 25, 30, -1}));
        press("Esc Up");
        QCOMPARE(note(4).pitch, 31);
    }

    void speedLoopAndFiltersChangeOnlyTheirOwnBits() {
        audio::Record junk;
        std::ranges::generate(junk, [byte = 0]() mutable { return byte += 37; });
        junk[64] = 1;
        junk[65] = 0;
        load([&](Bank& bank) { bank.setRecord(9, junk); });
        press("+ + + + + + + + + + -");
        QCOMPARE(steps(), 0);
        for (const char* button : {"noiz.1", "buzz.1", "detune.2", "reverb.1", "dampen.2", "noiz.0"})
            click(button);
        junk[64] = 1 + 4 + 16 + 24 + 144;
        QCOMPARE(bank().record(9), junk);
        enter("speed", "20");
        press(". . ,");
        enter("loopStart", "4");
        enter("loopEnd", "12");
        std::ranges::copy(std::array{21, 4, 12}, &junk[65]);
        QCOMPARE(bank().record(9), junk);
        QCOMPARE(steps(), 9);
        track(2, 5);
        part<QAction>("sfx.loopRows")->trigger();
        QCOMPARE(part<QSpinBox>("loopEnd")->value(), 6);
    }

    void aWaveformIsDrawnInTheFirstEightOnly() {
        const int listWidth = list()->width();
        clickAction("sfx.waveform");
        QVERIFY(bank().sfx(0).isDrawnWave());
        click("shape.3");
        QCOMPARE(bank().sfx(0).sample(40), -58);
        auto* wave = part<sfx::WaveView>();
        drag(wave, {wave->pointOf(10, 100), wave->pointOf(20, -100)});
        QVERIFY(std::abs(bank().sfx(0).sample(11) - 80) <= 1);
        click("bass");
        QVERIFY(bank().sfx(0).isBass());
        const audio::Record drawn = bank().record(0);
        press("Z Del Ctrl+A Alt+Up");
        QCOMPARE(bank().record(0), drawn);
        press("+ + + + + + + +");
        clickAction("sfx.waveform");
        QVERIFY(refusal().contains("0-7"));
        QCOMPARE(list()->width(), listWidth);
        QVERIFY(!part<QAction>("sfx.waveform")->isChecked());
    }

    void startersAreRolledAndVaried() {
        clickAction("sfx.vary");
        QVERIFY(refusal().contains("no notes"));
        inMenu("startFrom", [](QMenu* menu) { choose(menu, "Explosion"); });
        const audio::Record first = bank().record(0);
        QCOMPARE(note(0).waveform, 6);
        clickAction("sfx.vary");
        QVERIFY(bank().record(0) != first);
        loadNotes({30, 30});
        press("Ctrl+E");
        QVERIFY(note(0).pitch != 30 && note(0).pitch == note(1).pitch && note(2).volume == 0);
    }

    void draggingInTheListRepairsMusicInstrumentsCodeAndNames() {
        load(
            [](Bank& bank) {
                putNotes(bank, 1, {30});
                bank.setRows(9, {Note{24, 1, 5, Effect::None, true}});
                bank.setChannel(5, 2, 1);
            },
            "function beep(n) sfx(n) end\nbell=1\nsfx(1) beep(1) sfx(bell) sfx(11) sfx'1'");
        drag(list()->viewport(), {listPoint(1)});
        enter("sfxName", "<b>Bell");
        QCOMPARE(list()->model()->index(1, 0).data(Qt::AccessibleTextRole),
                 "SFX 1 <b>Bell\nMusic 5\nIn SFX 9\nCode ×4");
        QVERIFY(!list()->model()->index(1, 0).data(Qt::ToolTipRole).toString().contains("<b>"));
        drag(list()->viewport(), {listPoint(1), listPoint(8)});
        QVERIFY(refusal().contains("instrument of SFX 9"));
        drag(list()->viewport(), {listPoint(1), listPoint(3)});
        QCOMPARE(note(0, 3).pitch, 30);
        QCOMPARE(note(0, 9).waveform, 3);
        QCOMPARE(bank().sfxIn(5, 2), 3);
        QVERIFY(document().cart().code.ends_with("sfx(3) beep(3) sfx(bell) sfx(11) sfx\"3\""));
        document().project().save(std::array{document().project().planSave(document().openCart(), path("bell.p8"))},
                                  [] {});
        QVERIFY(cart::load(document::nativePath(path("bell.p8"))).notes.contains("sfx.3"));
        press("Ctrl+Z");
        QCOMPARE(document().note("sfx.1"), "<b>Bell");
        QCOMPARE(note(0, 1).pitch, 30);
        QVERIFY(document().cart().code.ends_with("sfx(1) beep(1) sfx(bell) sfx(11) sfx'1'"));
    }

    void theUsesAreLinks() {
        load([](Bank& bank) { bank.setChannel(5, 0, 0); }, "sfx(1)");
        const auto clickFirstLink = [this](const QString& before) {
            auto* uses = part<QLabel>("sfxUses");
            drag(uses, {QPoint(uses->fontMetrics().horizontalAdvance(before) + 3, uses->height() / 2)});
        };
        clickFirstLink("Patterns: ");
        QCOMPARE(context().model.pattern(), 5);
        press("Ctrl+Tab +");
        clickFirstLink("Code: ");
        QCOMPARE(window().workspace().mode(), studio::Mode::Code);
    }

    void wholeSfxGoThroughTheClipboard() {
        loadNotes({10, 20});
        press("Ctrl+C + Ctrl+V Ctrl+D Alt+PgDown");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("[sfx]0100"));
        QCOMPARE(bank().record(1), bank().record(0));
        QCOMPARE(bank().record(9), bank().record(0));
        QGuiApplication::clipboard()->setText("[sfx]0100zz[/sfx]");
        press("Ctrl+V");
        QVERIFY(refusal().contains("hex digit"));
        QCOMPARE(steps(), 3);
        drag(list()->viewport(), {listPoint(0)});
        press("Down Del");
        QVERIFY(bank().isBlank(1) && !bank().isBlank(0));
        press("X Del");
        QCOMPARE(pitches(1, 1), Numbers{26});
    }

    void undoBringsTheEditIntoView() {
        press("+ Z + Ctrl+1 Ctrl+Z");
        QCOMPARE(window().workspace().mode(), studio::Mode::Sound);
        QCOMPARE(context().model.sfx(), 1);
        QVERIFY(bank().isBlank(1));
    }

    void playingMovesThePlayheadAndTheOscilloscope() {
        load([](Bank& bank) {
            putNotes(bank, 0, Numbers(32, 30), 2);
            bank.setLoop(0, 16, 24);
        });
        auto* scope = part<sound::Oscilloscope>();
        const QImage idle = scope->grab().toImage();
        clickAction("sound.play");
        QTRY_VERIFY(context().playback.tickIn(0) >= 32);
        QVERIFY(scope->grab().toImage() != idle);
        press("A");
        QTRY_VERIFY(!context().playback.isPlaying());
        press("End PgUp PgUp Shift+Space");
        QVERIFY(context().playback.tickIn(0) >= 32);
        press("Space");
        QVERIFY(!context().playback.isPlaying());
        doubleClick(list()->viewport(), listPoint(0));
        QVERIFY(context().playback.isPlaying());
    }

    void thePianoPlaysAfterAClickOnABoxsArrow() {
        auto* octave = part<QWidget>("octave");
        drag(octave, {QPoint(octave->width() - 4, 4)});
        press("Z");
        QCOMPARE(pitches(0, 1), Numbers{36});
    }

    void aMidiKeyboardIsKnownUnderAnotherNumber() {
        const QStringList ports{"Through:Through Port-0 14:0", "Keys 49:Keys 49 MIDI 1 28:0",
                                "Keys 49:Keys 49 MIDI 2 28:1"};
        QCOMPARE(sound::MidiInput::find(ports, "Keys 49:Keys 49 MIDI 2 20:1"), 2);
        QCOMPARE(sound::MidiInput::find(ports, "Keys 61:Keys 61 MIDI 1 28:0"), -1);
    }

    void aMidiKeyboardEntersSteps() {
        for (const std::vector<unsigned char>& message : {std::vector<unsigned char>{0x90, 60, 127},
                                                          {0x80, 60, 64},
                                                          {0xb0, 1, 1},
                                                          {0xf8},
                                                          {0x93, 24, 20},
                                                          {0x93, 24, 0}})
            part<sound::MidiInput>()->receive(message);
        QCOMPARE(pitches(0, 3), (Numbers{24, 0, -1}));
        QCOMPARE((Numbers{note(0).volume, note(1).volume}), (Numbers{7, 1}));
        inMenu("midiKeyboard", [](QMenu* menu) { QVERIFY(!menu->isEmpty()); });
        QVERIFY(!part<sound::MidiInput>()->open("No such keyboard").isEmpty());
    }

    void theSoundServerHearsTheRightPitch() {
        if (test_system::isWindows)
            QSKIP("It listens with a tool of PulseAudio");
        QProcess recorder;
        recorder.start("parec", {"-d", "@DEFAULT_MONITOR@", "--format=s16ne", "--rate=44100", "--channels=1",
                                 "--latency-msec=50"});
        QVERIFY(recorder.waitForStarted());
        QByteArray heard;
        // A2, again and again until enough of it has been recorded.
        QVERIFY(QTest::qWaitFor(
            [&] {
                if (!context().playback.preview().isBusy())
                    press("N");
                return frequencyOf(heard += recorder.readAll()) > 0;
            },
            30000));
        QCOMPARE(qRound(frequencyOf(heard)), 440);
        recorder.kill();
        recorder.waitForFinished();
    }

    void everyControlHasANameAndATip() {
        for (const QWidget* control : part<studio::SoundPane>()->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(control);
            if ((!button && !qobject_cast<const QSpinBox*>(control)) || control->parent()->inherits("QTabBar"))
                continue;
            QVERIFY2(!control->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                     qPrintable(control->objectName()));
            QVERIFY2(!control->toolTip().isEmpty(), qPrintable(control->objectName()));
        }
    }
};

QTEST_MAIN(SfxEditorTest)
#include "sfx_editor_test.moc"
