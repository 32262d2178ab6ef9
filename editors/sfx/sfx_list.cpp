#include "sfx/sfx_list.h"

#include "audio/synth/song.h"
#include "common/plain_tip.h"
#include "common/ranges_text.h"
#include "common/theme.h"
#include "sound/look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sfx {
namespace {

using common::grid;
using common::Theme;
using sound::Kind;
using sound::SoundModel;

QStringList usesOf(const SoundModel& model, int sfx) {
    QStringList uses;
    if (const auto patterns = audio::patternsUsing(model.bank(), sfx); !patterns.empty())
        uses << SfxList::tr("Music %1").arg(common::rangesText(patterns));
    if (const auto users = audio::sfxUsing(model.bank(), sfx); !users.empty())
        uses << SfxList::tr("In SFX %1").arg(common::rangesText(users));
    if (const size_t calls = model.codeUses(Kind::Sfx, sfx).size(); calls > 0)
        uses << (calls == 1 ? SfxList::tr("Code") : SfxList::tr("Code ×%1").arg(calls));
    if (model.isInTable(sfx))
        uses << SfxList::tr("Table");
    return uses;
}

class Model : public QAbstractListModel {
public:
    Model(const SoundModel& model, QObject* parent) : QAbstractListModel(parent), m_model(model) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : audio::sfxCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
            return {};
        const int sfx = index.row();
        const QString text =
            (QStringList(SfxList::tr("SFX %1 %2").arg(sfx).arg(m_model.name(Kind::Sfx, sfx))) + usesOf(m_model, sfx))
                .join('\n');
        return role == Qt::AccessibleTextRole
                   ? text
                   : common::plainTip(text + '\n' + SfxList::tr("Double-click to play. Drag onto another to swap."));
    }

private:
    const SoundModel& m_model;
};

class Delegate : public QStyledItemDelegate {
public:
    Delegate(const SoundModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {36 * grid, 2 * option.fontMetrics.height() + 2 * grid};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = Theme::current();
        const int sfx = index.row();
        const audio::Bank& bank = m_model.bank();
        const bool isBlank = bank.isBlank(sfx);
        if (sfx == m_model.sfx() && m_model.page() == Kind::Sfx)
            painter->fillRect(option.rect, theme.selection);
        for (int channel = 0; channel < audio::channelCount && m_model.page() == Kind::Pattern; ++channel) {
            if (bank.sfxIn(m_model.pattern(), channel) == sfx)
                painter->fillRect(option.rect, sound::faded(sound::channelColour(channel), 0.2));
        }
        const QRect area = option.rect.adjusted(2 * grid, grid, -grid, -grid);
        painter->setFont(option.font);
        painter->setPen(isBlank ? theme.faint : theme.text);
        painter->drawText(area, Qt::AlignVCenter, sound::twoDigits(sfx));

        const QRect thumbnail(area.left() + 5 * grid, area.top(), 2 * audio::rowCount - 3 * grid, area.height());
        painter->fillRect(thumbnail, isBlank ? theme.currentLine : theme.stage);
        sound::paintThumbnail(*painter, thumbnail.adjusted(2, 2, -2, -2), bank, sfx);

        const QRect words = area.adjusted(thumbnail.right() - area.left() + 2 * grid, 0, 0, 0);
        const QString name = m_model.name(Kind::Sfx, sfx);
        const QString uses = usesOf(m_model, sfx).join(" · ");
        const QString unnamed = isBlank ? (uses.isEmpty() ? QString() : SfxList::tr("Empty"))
                                : bank.sfx(sfx).isDrawnWave()
                                    ? SfxList::tr("Waveform")
                                    : sound::durationText(audio::soundingTicks(bank.sfx(sfx)));
        const auto write = [&](const QString& text, Qt::Alignment alignment, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(words, alignment, painter->fontMetrics().elidedText(text, Qt::ElideRight, words.width()));
        };
        write(name.isEmpty() ? unnamed : name, uses.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop,
              isBlank && name.isEmpty() ? theme.faint : theme.text);
        QFont small = option.font;
        small.setPixelSize(11);
        painter->setFont(small);
        write(uses, Qt::AlignBottom, theme.muted);
    }

private:
    const SoundModel& m_model;
};

} // namespace

SfxList::SfxList(sound::SoundContext& context) : m_context(context) {
    setAccessibleName(tr("All SFX"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    QListView::setModel(new Model(context.model, this));
    setItemDelegate(new Delegate(context.model, this));
    const auto follow = [this] { setCurrentIndex(model()->index(m_context.model.sfx(), 0)); };
    follow();
    connect(&context.model, &SoundModel::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&context.model, &SoundModel::selectionChanged, this, follow);
}

void SfxList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid() && current.row() != m_context.model.sfx()) {
        m_context.model.show(Kind::Sfx, current.row());
        setFocus();
    }
}

void SfxList::focusInEvent(QFocusEvent* event) {
    QListView::focusInEvent(event);
    m_context.cursor.setInUse(false);
}

void SfxList::mousePressEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        m_context.model.show(Kind::Sfx, index.row());
    setFocus();
}

void SfxList::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QModelIndex index = indexAt({grid, std::clamp(event->pos().y(), -1, viewport()->height())});
    m_dropTarget = index.isValid() && index.row() != m_context.model.sfx() ? std::optional(index.row()) : std::nullopt;
    scrollTo(index);
    viewport()->update();
}

void SfxList::mouseReleaseEvent(QMouseEvent* event) {
    const auto target = std::exchange(m_dropTarget, std::nullopt);
    if (target && event->pos().x() >= 0 && event->pos().x() < width())
        m_context.arranger.swapSfx(m_context.model.sfx(), *target);
    viewport()->update();
}

void SfxList::mouseDoubleClickEvent(QMouseEvent*) {
    m_context.playback.playSfx(m_context.model.sfx());
}

void SfxList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_dropTarget)
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(Theme::current().accent, 2));
    painter.drawRect(visualRect(model()->index(*m_dropTarget, 0)).adjusted(1, 1, -1, -1));
}

} // namespace sfx
