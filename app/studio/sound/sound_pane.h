#pragma once

#include "sound/context.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QStackedWidget;
class QTabBar;

namespace common {
class ActionRegistry;
}
namespace document {
class Links;
}
namespace music {
class MusicPage;
}
namespace sfx {
class SfxPage;
}

namespace studio {

/// The Sound workspace's editor: the SFX and Music pages, under the controls that they share.
class SoundPane : public QWidget {
    Q_OBJECT

public:
    SoundPane(sound::SoundContext& context, common::ActionRegistry& actions, document::Links& links);

    /// Call it once the actions are registered.
    void addHeader(const common::ActionRegistry& actions, QMenu* keyboards, QMenu* files);
    sound::SoundContext& context() const { return m_context; }
    sfx::SfxPage& sfxPage() const { return *m_sfx; }
    music::MusicPage& musicPage() const { return *m_music; }
    /// To the other view of the notes on the open page.
    void switchView();
    /// As the open page's speed box would.
    void changeSpeed(int by);
    /// A piano key that is pressed in that widget moves the keyboard to the notes, and enters one.
    void takePianoKeysFrom(QWidget& widget) { widget.installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addEntryControls(QBoxLayout* bar, const common::ActionRegistry& actions);
    void showPage();

    sound::SoundContext& m_context;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_pages;
    sfx::SfxPage* m_sfx;
    music::MusicPage* m_music;
    QLabel* m_refusal;
};

} // namespace studio
