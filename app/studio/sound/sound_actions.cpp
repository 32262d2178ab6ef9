#include "studio/sound/sound_actions.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "music/music_page.h"
#include "music/song_strip.h"
#include "sfx/sfx_page.h"
#include "sound/tracker.h"
#include "studio/sound/sound_pane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace studio {
namespace {

using sound::Kind;
using sound::NoteBrush;

class SoundActions {
    Q_DECLARE_TR_FUNCTIONS(studio::SoundActions)

public:
    SoundActions(const Parts& parts, sound::SoundContext& context, SoundPane& pane, QWidget& list)
        : m_parts(parts), m_context(context), m_pane(pane), m_list(list) {}

    void addPlayback() const;
    void addMoves() const;
    void addClipboard() const;
    void addEdits() const;
    void fillMenus() const;

private:
    /// `keys` are separated by blanks.
    QAction* add(const char* id, const QString& text, const QString& keys, const QString& icon,
                 const std::function<void()>& run) const {
        common::ActionSpec spec{id, text, {}, icon, &m_pane};
        for (const QString& key : keys.split(' ', Qt::SkipEmptyParts))
            spec.keys << QKeySequence(key);
        QAction* action = m_parts.actions.add(spec, &m_pane, run);
        m_list.addAction(action);
        return action;
    }

    QAction* addSwitch(const char* id, const QString& text, const QString& keys, const QString& icon,
                       const std::function<void(bool)>& set) const {
        QAction* action = add(id, text, keys, icon, [] {});
        action->setCheckable(true);
        QObject::connect(action, &QAction::toggled, &m_pane, set);
        return action;
    }

    void addContextMenu(QWidget* view, std::initializer_list<const char*> ids) const {
        auto* menu = new QMenu(view);
        m_parts.actions.fill(menu, {"sound.cut", "sound.copy", "sound.paste", "sound.clear", ""});
        m_parts.actions.fill(menu, ids);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(view, &QWidget::customContextMenuRequested, menu,
                         [view, menu](QPoint point) { menu->popup(view->mapToGlobal(point)); });
    }

    const Parts& m_parts;
    sound::SoundContext& m_context;
    SoundPane& m_pane;
    QWidget& m_list;
};

bool isAboutSelection(const sound::SoundContext& context) {
    return context.cursor.isInUse() && context.cursor.hasSelection();
}

void SoundActions::addPlayback() const {
    sound::SoundContext& context = m_context;
    QAction* play =
        add("sound.play", tr("Play or Stop"), "Space", "sound-play", [&context] { context.playback.toggle(); });
    play->setIconText(tr("Play"));
    QObject::connect(&context.playback, &sound::Playback::playingChanged, play, [play](bool playing) {
        play->setIcon(common::icon(playing ? "stop" : "sound-play"));
        play->setIconText(playing ? tr("Stop") : tr("Play"));
    });
    add("sound.playQuarter", tr("Play from These Eight Rows"), "Shift+Space", {}, [&context] {
        constexpr int quarter = audio::rowCount / 4;
        context.playback.stop();
        context.playback.toggle(context.cursor.cell().row / quarter * quarter);
    });
    add("sound.release", tr("Release the SFX's Loop"), "A", {}, [&context] { context.playback.preview().release(); });
    addSwitch("sound.loop", tr("Loop the Selection"), "L", "sound-loop",
              [&context](bool on) { context.playback.setLooping(on); });
    addSwitch("sound.follow", tr("Follow the Playhead"), "F", "sound-follow", [&context](bool on) {
        context.playback.setFollowing(on);
    })->setChecked(true);
    addSwitch("sound.record", tr("Record Notes While Playing"), "K", "sound-record",
              [&context](bool on) { context.playback.setRecording(on); });
}

void SoundActions::addMoves() const {
    sound::SoundModel& model = m_context.model;
    SoundPane& pane = m_pane;
    const auto open = [&model](int by) {
        return [&model, by] {
            model.show(model.page(), by + (model.page() == Kind::Sfx ? model.sfx() : model.pattern()));
        };
    };
    const auto changeOctave = [&model](int by) {
        return [&model, by] {
            NoteBrush brush = model.brush();
            brush.octave = std::clamp(brush.octave + by, 0, NoteBrush::lastOctave);
            model.setBrush(brush);
        };
    };
    add("sound.previous", tr("Previous SFX or Pattern"), "-", {}, open(-1));
    add("sound.next", tr("Next SFX or Pattern"), "+ =", {}, open(1));
    add("sound.switchPage", tr("Switch Between SFX and Music"), "Ctrl+Tab Alt+Left Alt+Right", {}, [&model] {
        model.setPage(model.page() == Kind::Sfx ? Kind::Pattern : Kind::Sfx);
        emit model.wanted();
    });
    add("sound.faster", tr("Faster"), ", <", {}, [&pane] { pane.changeSpeed(-1); });
    add("sound.slower", tr("Slower"), ". >", {}, [&pane] { pane.changeSpeed(1); });
    add("sound.octaveDown", tr("Piano Keys an Octave Lower"), "[", {}, changeOctave(-1));
    add("sound.octaveUp", tr("Piano Keys an Octave Higher"), "]", {}, changeOctave(1));
    addSwitch("sound.snap", tr("Snap New Notes to the Scale"), "Ctrl+G", "sound-snap", [&model](bool on) {
        NoteBrush brush = model.brush();
        brush.snaps = on;
        model.setBrush(brush);
    });
    // Elsewhere Tab goes from one control to the next.
    const QList<QWidget*> views = pane.sfxPage().noteViews() + pane.musicPage().noteViews();
    QAction* switchView =
        m_parts.actions.add({"sound.switchView", tr("Switch to the Other View"), {Qt::Key_Tab}, {}, views.front()},
                            &pane, [&pane] { pane.switchView(); });
    for (QWidget* view : views)
        view->addAction(switchView);
}

void SoundActions::addClipboard() const {
    sound::SoundContext& context = m_context;
    const auto copy = [&context] { isAboutSelection(context) ? context.notes.copy() : context.arranger.copy(); };
    add("sound.copy", tr("Copy"), "Ctrl+C", {}, copy);
    add("sound.cut", tr("Cut"), "Ctrl+X", {}, [&context, copy] {
        copy();
        isAboutSelection(context) ? context.notes.clear() : context.arranger.clear();
    });
    add("sound.paste", tr("Paste"), "Ctrl+V", {}, [&context] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (!data || !context.notes.paste(*data))
            context.arranger.paste(QGuiApplication::clipboard()->text());
    });
    add("sound.clear", tr("Clear"), "Del", {},
        [&context] { context.cursor.isInUse() ? context.notes.clear() : context.arranger.clear(); });
    add("sound.selectAll", tr("Select All"), "Ctrl+A", {}, [&context] {
        const sound::IndexSpan rows{0, audio::rowCount};
        const bool hasLane = context.cursor.hasSelection() && context.cursor.selection().rows == rows;
        if (!context.cursor.isInUse() && context.model.page() == Kind::Pattern)
            context.model.selectPatterns({0, audio::patternCount});
        else
            context.cursor.select(hasLane ? sound::IndexSpan{0, context.cursor.laneCount()}
                                          : sound::IndexSpan{context.cursor.cell().lane, 1},
                                  rows);
    });
}

void SoundActions::addEdits() const {
    sound::SoundContext& context = m_context;
    const auto isAboutPatterns = [&context] {
        return !context.cursor.isInUse() && context.model.page() == Kind::Pattern;
    };
    add("sound.insert", tr("Insert Rows or Patterns"), "Ins", {}, [&context, isAboutPatterns] {
        isAboutPatterns() ? context.arranger.insertPatterns() : context.notes.insertRows();
    });
    add("sound.remove", tr("Remove Rows or Patterns"), "Shift+Del Shift+Backspace", {}, [&context, isAboutPatterns] {
        isAboutPatterns() ? context.arranger.removePatterns() : context.notes.removeRows();
    });
    const auto transpose = [&context](int semitones) {
        return [&context, semitones] { context.notes.transpose(semitones); };
    };
    add("sound.semitoneUp", tr("Transpose Up"), "Alt+Up", {}, transpose(1));
    add("sound.semitoneDown", tr("Transpose Down"), "Alt+Down", {}, transpose(-1));
    add("sound.notesOctaveUp", tr("Transpose an Octave Up"), "Alt+Shift+Up", {}, transpose(audio::octaveSize));
    add("sound.notesOctaveDown", tr("Transpose an Octave Down"), "Alt+Shift+Down", {}, transpose(-audio::octaveSize));
    add("sound.interpolate", tr("Interpolate"), "Ctrl+I", {}, [&context] { context.notes.interpolate(); });
    add("sound.snapNotes", tr("Snap Notes to the Scale"), "Ctrl+Shift+G", {},
        [&context] { context.notes.snapToScale(); });
    add("sound.duplicate", tr("Duplicate SFX or Patterns"), "Ctrl+D", {}, [&context] { context.arranger.duplicate(); });
    add("sound.earlier", tr("Move SFX or Patterns Earlier"), "Alt+PgUp", {},
        [&context] { context.arranger.nudge(-1); });
    add("sound.later", tr("Move SFX or Patterns Later"), "Alt+PgDown", {}, [&context] { context.arranger.nudge(1); });
}

void SoundActions::fillMenus() const {
    const auto noteEdits = {
        "sound.insert",        "sound.remove",          "", "sound.semitoneUp",  "sound.semitoneDown",
        "sound.notesOctaveUp", "sound.notesOctaveDown", "", "sound.interpolate", "sound.snapNotes",
        "sfx.loopRows"};
    const auto patternEdits = {
        "sound.insert",    "sound.remove",   "sound.duplicate", "music.makeUnique", "sound.earlier", "sound.later", "",
        "music.loopStart", "music.loopBack", "music.stop"};
    const auto sfxEdits = {"sound.duplicate", "sound.earlier", "sound.later", "", "sfx.vary", "sfx.waveform"};
    QMenu* menu = m_parts.menus.menu(Menus::Sound);
    const common::ActionRegistry& actions = m_parts.actions;
    actions.fill(menu, {"sound.play", "sound.playQuarter", "sound.release", "sound.loop", "sound.follow",
                        "sound.record", "", "sound.clear", ""});
    actions.fill(menu->addMenu(tr("Notes")), noteEdits);
    QMenu* sfx = menu->addMenu(tr("SFX"));
    actions.fill(sfx, sfxEdits);
    sfx->addMenu(m_pane.sfxPage().starters());
    actions.fill(menu->addMenu(tr("Patterns")), patternEdits);
    actions.fill(menu->addMenu(tr("Channels")), {"music.mute0", "music.mute1", "music.mute2", "music.mute3", "",
                                                 "music.solo0", "music.solo1", "music.solo2", "music.solo3"});
    actions.fill(menu->addMenu(tr("Go")), {"sound.previous", "sound.next", "sound.switchPage", "sound.switchView", "",
                                           "music.tracker", "music.roll", "music.zoomIn", "music.zoomOut"});
    actions.fill(menu, {"", "sound.faster", "sound.slower", "sound.octaveDown", "sound.octaveUp", "sound.snap"});

    for (QWidget* tracker : {m_pane.sfxPage().tracker(), m_pane.musicPage().tracker()})
        addContextMenu(tracker, noteEdits);
    addContextMenu(m_pane.musicPage().songStrip(), patternEdits);
    addContextMenu(&m_list, sfxEdits);
}

} // namespace

void addSoundActions(const Parts& parts, sound::SoundContext& context, SoundPane& pane, QWidget& list) {
    const SoundActions actions(parts, context, pane, list);
    actions.addPlayback();
    actions.addMoves();
    actions.addClipboard();
    actions.addEdits();
    actions.fillMenus();
    pane.takePianoKeysFrom(list);
    pane.takePianoKeysFrom(*pane.musicPage().songStrip());
    list.addAction(parts.actions.action("sfx.vary"));
}

} // namespace studio
