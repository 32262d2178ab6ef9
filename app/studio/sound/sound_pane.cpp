#include "studio/sound/sound_pane.h"

#include "common/action_registry.h"
#include "common/editor_tabs.h"
#include "common/icons.h"
#include "common/theme.h"
#include "music/music_page.h"
#include "sfx/sfx_page.h"
#include "sound/brush_bar.h"
#include "sound/controls.h"
#include "sound/scale_menu.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace studio {
namespace {

using common::grid;
using sound::Kind;
using sound::NoteBrush;
using sound::SoundModel;

QToolButton* menuButton(QMenu* menu, const QString& icon, const sound::Naming& naming) {
    QToolButton* button = sound::textButton({}, naming);
    if (!icon.isEmpty())
        button->setIcon(common::icon(icon));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

SoundPane::SoundPane(sound::SoundContext& context, common::ActionRegistry& actions, document::Links& links)
    : m_context(context), m_pages(new QStackedWidget), m_sfx(new sfx::SfxPage(context, actions, links)),
      m_music(new music::MusicPage(context, actions)), m_refusal(sound::caption()) {
    m_pages->addWidget(m_sfx);
    m_pages->addWidget(m_music);
    m_refusal->setObjectName("soundRefusal");
    m_refusal->setWordWrap(true);
    m_refusal->setMargin(2 * grid);
    m_refusal->hide();
    common::setLook(m_refusal, "tone", "error");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new sound::BrushBar(context));
    column->addWidget(m_pages, 1);
    column->addWidget(m_refusal);
    setFocusProxy(m_sfx);

    connect(&context.model, &SoundModel::selectionChanged, this, &SoundPane::showPage);
    connect(&context.model, &SoundModel::changed, m_refusal, &QLabel::hide);
    connect(&context.model, &SoundModel::refused, m_refusal, [this](const QString& message) {
        m_refusal->setText(message);
        m_refusal->show();
        emit m_context.model.wanted();
    });
}

void SoundPane::addHeader(const common::ActionRegistry& actions, QMenu* keyboards, QMenu* files) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(0, 0, 2 * grid, 0);
    bar->setSpacing(grid);
    static_cast<QBoxLayout*>(layout())->insertLayout(0, bar);
    m_tabs = common::editorTabs(tr("SFX or music"), {tr("SFX"), tr("Music")},
                                common::keyText(actions.action("sound.switchPage")));
    m_tabs->setObjectName("soundPages");
    const auto showTab = [this](int tab) { m_context.model.setPage(tab == 0 ? Kind::Sfx : Kind::Pattern); };
    connect(m_tabs, &QTabBar::currentChanged, this, showTab);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this, showTab](int tab) {
        showTab(tab);
        setFocus();
    });
    bar->addWidget(m_tabs);
    bar->addSpacing(2 * grid);
    QToolButton* play = common::labelledButton(actions.action("sound.play"));
    play->setMinimumWidth(17 * grid);
    bar->addWidget(play);
    for (const char* id : {"sound.loop", "sound.follow", "sound.record"})
        bar->addWidget(common::toolButton(actions.action(id)));
    bar->addStretch();
    addEntryControls(bar, actions);
    bar->addWidget(
        menuButton(keyboards, "sound-midi", {"midiKeyboard", tr("MIDI keyboard"), tr("Choose a MIDI keyboard")}));
    bar->addWidget(menuButton(files, "sound-export",
                              {"soundFiles", tr("Import and export"), tr("Import MIDI; export WAV or MIDI")}));
}

void SoundPane::addEntryControls(QBoxLayout* bar, const common::ActionRegistry& actions) {
    SoundModel& model = m_context.model;
    const auto addNumber = [&](const sound::Naming& naming, int most, int NoteBrush::* member) {
        auto* box = new sound::NumberBox(naming, 0, most);
        box->display(model.brush().*member);
        connect(&model, &SoundModel::brushChanged, box, [&model, box, member] { box->display(model.brush().*member); });
        connect(box, &QSpinBox::valueChanged, &model, [&model, member](int value) {
            NoteBrush brush = model.brush();
            brush.*member = value;
            model.setBrush(brush);
        });
        bar->addWidget(sound::caption(naming.name));
        bar->addWidget(box);
        bar->addSpacing(grid);
    };
    addNumber({"octave", tr("Octave"), tr("Of the lower row of piano keys  ([ and ])")}, NoteBrush::lastOctave,
              &NoteBrush::octave);
    addNumber({"step", tr("Step"), tr("How many rows the cursor goes on after each note")}, 8, &NoteBrush::step);

    auto* scales = new sound::ScaleMenu(model, this);
    QToolButton* scale = menuButton(scales, {}, {"scale", tr("Scale"), tr("Choose the scale that notes snap to")});
    const auto showScale = [&model, scale, scales] {
        scale->setText(model.brush().snaps ? scales->scaleName() : tr("Scale"));
        common::setLook(scale, "tone", model.brush().snaps ? "" : "muted");
    };
    showScale();
    connect(&model, &SoundModel::brushChanged, scale, showScale);

    bar->addWidget(common::toolButton(actions.action("sound.snap")));
    bar->addWidget(scale);
}

void SoundPane::showPage() {
    const int page = m_context.model.page() == Kind::Sfx ? 0 : 1;
    if (page == m_pages->currentIndex())
        return;
    m_pages->setCurrentIndex(page);
    m_tabs->setCurrentIndex(page);
    setFocusProxy(m_pages->currentWidget());
    if (isVisible())
        setFocus();
}

bool SoundPane::eventFilter(QObject*, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress;
    if ((!isKey && event->type() != QEvent::ShortcutOverride) || !isVisible() ||
        !m_context.entry.wants(*static_cast<QKeyEvent*>(event)))
        return false;
    if (isKey) {
        setFocus();
        m_context.entry.press(*static_cast<QKeyEvent*>(event));
    }
    event->accept();
    return true;
}

void SoundPane::switchView() {
    if (m_context.model.page() == Kind::Sfx)
        m_sfx->switchView();
    else
        m_music->switchView();
}

void SoundPane::changeSpeed(int by) {
    QSpinBox* box = m_context.model.page() == Kind::Sfx ? m_sfx->speedBox() : m_music->speedBox();
    if (box->isVisible() && box->isEnabled())
        box->setValue(box->value() + by);
}

} // namespace studio
