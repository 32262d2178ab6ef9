#include "studio/sound/sound_feature.h"

#include "common/action_registry.h"
#include "document/links.h"
#include "platform/qt/key_positions.h"
#include "player/preview_output.h"
#include "sfx/sfx_list.h"
#include "sound/midi_input.h"
#include "sound/oscilloscope.h"
#include "studio/sound/sound_actions.h"
#include "studio/sound/sound_files.h"
#include "studio/sound/sound_pane.h"

#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QStatusBar>

namespace studio {
namespace {

using sound::Kind;
using sound::MidiInput;
using sound::SoundModel;

constexpr auto keyboardSetting = "sound/midiKeyboard";

/// The editors' shared state, and the devices that it uses. It belongs to the window, and so outlives the workspace.
class Sound : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::Sound)

public:
    explicit Sound(const Parts& parts)
        : QObject(parts.workspace.window()),
          context(parts.document, [](const QKeyEvent& event) { return platform::positionOf(event); }),
          m_settings(parts.settings) {
        connect(&context.playback, &sound::Playback::woke, this, &Sound::openOutput);
        connect(&parts.workspace, &Workspace::modeChanged, this, [this](Mode mode) {
            m_isShown = mode == Mode::Sound;
            if (m_isShown)
                openDevices();
            else
                context.playback.stop();
        });
        connect(&m_keyboard, &MidiInput::played, this, [this](int key, int velocity) {
            if (m_isShown && !QApplication::activeModalWidget())
                context.entry.midiNote(key, velocity);
        });
    }

    void listKeyboards(QMenu& menu) {
        menu.clear();
        const QStringList ports = MidiInput::ports();
        for (const QString& port : ports) {
            QAction* action = menu.addAction(QString(port).replace('&', "&&"));
            action->setCheckable(true);
            action->setChecked(port == m_keyboard.port());
            connect(action, &QAction::triggered, this,
                    [this, port](bool on) { chooseKeyboard(on ? port : QString()); });
        }
        if (ports.isEmpty())
            menu.addAction(tr("No MIDI keyboard was found. Plug one in and look again."))->setEnabled(false);
    }

    sound::SoundContext context;

private:
    void openOutput() {
        if (m_output)
            return;
        m_output.emplace(context.playback.preview());
        connect(&context.playback, &sound::Playback::advanced, this, [this] { m_output->keepTime(); });
    }

    /// Ahead of the first note, since a device is slow to open.
    void openDevices() {
        openOutput();
        // One that is not plugged in today is no fault.
        const QString port = m_settings.value(keyboardSetting).toString();
        if (!port.isEmpty() && !MidiInput::ports().contains(m_keyboard.port()))
            m_keyboard.open(port);
    }

    void chooseKeyboard(const QString& port) {
        m_keyboard.close();
        if (const QString failure = port.isEmpty() ? QString() : m_keyboard.open(port); !failure.isEmpty())
            emit context.model.refused(tr("%1 cannot be opened. %2").arg(port, failure));
        m_settings.setValue(keyboardSetting, m_keyboard.port());
    }

    QSettings& m_settings;
    MidiInput m_keyboard{this};
    std::optional<player::PreviewOutput> m_output;
    bool m_isShown = false;
};

QMenu* addFileActions(const Parts& parts, sound::SoundContext& context, SoundPane* pane) {
    auto* files = new SoundFiles(context, pane);
    parts.actions.add({"sound.importMidi", Sound::tr("Music from MIDI…")}, files, [files] { files->importMidi(); });
    parts.actions.add({"sound.exportWav", Sound::tr("Sound as WAV…")}, files, [files] { files->exportSound(false); });
    parts.actions.add({"sound.exportMidi", Sound::tr("Music as MIDI…")}, files, [files] { files->exportSound(true); });
    parts.menus.add(Menus::Import, {"sound.importMidi"});
    parts.menus.add(Menus::Export, {"sound.exportWav", "sound.exportMidi"});
    auto* menu = new QMenu(pane);
    parts.actions.fill(menu, {"sound.exportWav", "sound.exportMidi", "", "sound.importMidi"});
    return menu;
}

} // namespace

void addSound(const Parts& parts) {
    auto* sound = new Sound(parts);
    sound::SoundContext& context = sound->context;
    auto* pane = new SoundPane(context, parts.actions, parts.links);
    auto* list = new sfx::SfxList(context);
    parts.workspace.setEditor(Mode::Sound, pane);
    parts.workspace.addPanel(list, {"view.sfxList", Sound::tr("All SFX")}, {Qt::LeftDockWidgetArea, {Mode::Sound}});
    parts.workspace.addPanel(new sound::Oscilloscope(context.playback),
                             {"view.oscilloscope", Sound::tr("Oscilloscope")},
                             {Qt::RightDockWidgetArea, {Mode::Sound}});
    addSoundActions(parts, context, *pane, *list);
    QMenu* keyboards = parts.menus.menu(Menus::Sound)->addMenu(Sound::tr("MIDI Keyboard"));
    QObject::connect(keyboards, &QMenu::aboutToShow, sound, [sound, keyboards] { sound->listKeyboards(*keyboards); });
    pane->addHeader(parts.actions, keyboards, addFileActions(parts, context, pane));

    using document::Links;
    QObject::connect(&context.model, &SoundModel::wanted, pane, [parts, pane] { parts.workspace.showEditor(pane); });
    QObject::connect(&context.model, &SoundModel::noticed, pane,
                     [parts](const QString& text) { parts.statusBar.showMessage(text, 2 * noticeMilliseconds); });
    QObject::connect(&parts.links, &Links::showSfx, pane, [&context](int sfx) { context.model.show(Kind::Sfx, sfx); });
    QObject::connect(&parts.links, &Links::showPattern, pane,
                     [&context](int pattern) { context.model.show(Kind::Pattern, pattern); });
    QObject::connect(&parts.links, &Links::playSfx, pane,
                     [&context](int sfx) { context.playback.playSfx(std::clamp(sfx, 0, audio::sfxCount - 1)); });
}

} // namespace studio
