#include "music/channel_header.h"

#include "common/eliding_label.h"
#include "common/icons.h"
#include "common/plain_tip.h"
#include "common/ranges_text.h"
#include "common/theme.h"
#include "sound/controls.h"
#include "sound/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace music {

using common::grid;
using sound::Kind;

ChannelHeader::ChannelHeader(sound::SoundContext& context, int channel)
    : m_context(context), m_channel(channel), m_on(new QCheckBox), m_name(new common::ElidingLabel) {
    const auto naming = [channel](const char* id, const QString& name, const QString& tip) {
        return sound::Naming{QStringLiteral("%1.%2").arg(id).arg(channel), name.arg(channel), tip};
    };
    sound::applyNaming(m_on, naming("channelOn", tr("Channel %1 on"),
                                    tr("Whether this pattern uses the channel. A new one gets a free SFX.")));
    m_on->setFocusPolicy(Qt::TabFocus);
    m_sfx = new sound::NumberBox(naming("channelSfx", tr("SFX of channel %1"), tr("The SFX that this channel plays")),
                                 -1, audio::sfxCount - 1);
    m_sfx->setSpecialValueText(QStringLiteral("–"));
    m_open = sound::textButton({}, naming("channelOpen", tr("Open the SFX of channel %1"),
                                          tr("Open this SFX, for its speed, loop and filters")));
    m_open->setIcon(common::icon("sound-edit"));
    m_shared = sound::textButton({}, naming("channelShared", tr("Make channel %1 unique"), tr("Make unique")));
    m_shared->setIcon(common::icon("sound-shared"));
    m_shared->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_mute = sound::textButton(
        tr("M"), naming("channelMute", tr("Mute channel %1"), tr("Mute in the editor  (Alt+%1)").arg(channel + 1)),
        true);
    m_solo = sound::textButton(tr("S"),
                               naming("channelSolo", tr("Solo channel %1"),
                                      tr("Solo in the editor  (Alt+%1)").arg(channel + 1 + audio::channelCount)),
                               true);

    auto* bar = new QHBoxLayout(this);
    bar->setContentsMargins(2 * grid, grid, grid, grid + 2);
    bar->setSpacing(0);
    m_name->setObjectName(QStringLiteral("channelName.%1").arg(channel));
    m_name->setIndent(grid);
    common::setLook(m_name, "tone", "muted");
    for (QWidget* control : QList<QWidget*>{m_on, m_sfx, m_open, m_shared, m_name, m_mute, m_solo})
        bar->addWidget(control, control == m_name);
    for (QToolButton* button : {m_open, m_shared, m_mute, m_solo}) {
        common::setLook(button, "tight", "true");
        button->setFixedHeight(6 * grid);
        if (button != m_shared)
            button->setFixedWidth(5 * grid);
    }

    connect(m_on, &QCheckBox::clicked, this, [this](bool on) {
        m_context.arranger.setChannelOn(m_channel, on);
        makeCurrent();
        refresh();
    });
    m_sfx->drive(context.model, tr("Choose SFX"), [this](audio::Bank& bank, int sfx) {
        bank.setChannel(m_context.model.pattern(), m_channel, sfx < 0 ? std::nullopt : std::optional(sfx));
    });
    connect(m_open, &QToolButton::clicked, this, [this] {
        m_context.model.show(Kind::Sfx, m_context.model.bank().pattern(m_context.model.pattern()).sfx(m_channel));
    });
    connect(m_shared, &QToolButton::clicked, this, [this] { m_context.arranger.makeUnique({m_channel, 1}); });
    connect(m_mute, &QToolButton::clicked, this, [this] { m_context.playback.toggleMute(m_channel); });
    connect(m_solo, &QToolButton::clicked, this, [this] { m_context.playback.toggleSolo(m_channel); });
    connect(&context.playback, &sound::Playback::mixChanged, this, &ChannelHeader::refresh);
    connect(&context.cursor, &sound::Cursor::moved, this, qOverload<>(&QWidget::update));
}

QSize ChannelHeader::minimumSizeHint() const {
    // The same for all four, whichever buttons they show, so that they stay over their columns.
    return {42 * grid, QWidget::minimumSizeHint().height()};
}

void ChannelHeader::refresh() {
    const audio::Bank& bank = m_context.model.bank();
    const auto sfx = bank.sfxIn(m_context.model.pattern(), m_channel);
    const int uses = sfx ? audio::timesUsed(bank, *sfx) : 0;
    m_on->setChecked(sfx.has_value());
    m_sfx->display(sfx.value_or(-1));
    m_open->setEnabled(sfx.has_value());
    m_shared->setVisible(uses > 1);
    if (uses > 1) {
        m_shared->setText(QString::number(uses));
        m_shared->setToolTip(tr("SFX %1 is shared: patterns %2 play it, and an edit changes them all.\n"
                                "Click to give this channel a copy of its own  (Ctrl+U)")
                                 .arg(*sfx)
                                 .arg(common::rangesText(audio::patternsUsing(bank, *sfx))));
    }
    const QString name = sfx ? m_context.model.name(Kind::Sfx, *sfx) : QString();
    m_name->setText(name);
    m_name->setToolTip(name.isEmpty() ? name : common::plainTip(name));
    m_mute->setChecked(m_context.playback.isMuted(m_channel));
    m_solo->setChecked(m_context.playback.isSolo(m_channel));
}

void ChannelHeader::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const bool isCurrent = m_context.cursor.cell().lane == m_channel;
    const QColor colour = sound::channelColour(m_channel);
    painter.fillRect(rect().adjusted(0, 0, -1, 0), sound::faded(colour, isCurrent ? 0.14 : 0));
    painter.fillRect(0, height() - 2, width() - 1, 2, sound::faded(colour, isCurrent ? 1 : 0.5));
}

void ChannelHeader::mousePressEvent(QMouseEvent*) {
    makeCurrent();
}

void ChannelHeader::makeCurrent() {
    m_context.cursor.moveTo({m_channel, m_context.cursor.cell().row});
    parentWidget()->setFocus();
}

} // namespace music
