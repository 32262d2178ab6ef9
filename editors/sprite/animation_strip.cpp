#include "sprite/animation_strip.h"

#include "canvas/art_page.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/condition.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace sprite {
namespace {

using namespace canvas;
using common::grid;

constexpr int redrawMilliseconds = 100;

QImage pictureOf(const ArtContext& context, const QRect& sprites) {
    return context.colours.image(DraftData{context.data(), Surface::Sheet}.read(pixelsOf(sprites)));
}

class Preview : public QWidget {
public:
    Preview(const ArtContext& context, const AnimationStrip& strip) : m_context(context), m_strip(strip) {
        described(this, AnimationStrip::tr("Animation preview"));
        setFixedSize(22 * grid, 22 * grid);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(m_context.colours.rgb(0)));
        drawCrisp(painter, rect().adjusted(grid, grid, -grid, -grid), pictureOf(m_context, m_strip.playing()));
    }

private:
    const ArtContext& m_context;
    const AnimationStrip& m_strip;
};

} // namespace

AnimationStrip::AnimationStrip(const ArtContext& context, ArtPage& page)
    : m_context(context), m_page(page), m_preview(new Preview(context, *this)), m_names(choice(tr("Animation"), {})),
      m_speed(numberField(tr("Frames a second"), 1, Animation::maxSpeed, tr(" fps"), &page)),
      m_frames(new List(tr("Frames"), tr("Pick a sprite and press N to add it as a frame."))) {
    addCommands();
    layOut();
    m_clock.setTimerType(Qt::PreciseTimer);
    m_redrawing.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_playing = (m_playing + 1) % frameCount();
        m_preview->update();
    });
    connect(&m_redrawing, &QTimer::timeout, this, &AnimationStrip::showFrames);
    connect(m_names, &QComboBox::activated, this, [this] {
        m_number = m_names->currentData().toInt();
        refresh();
        open(0);
    });
    connect(m_speed, &QSpinBox::valueChanged, this, [this](int speed) {
        Animation animation = m_animation;
        animation.speed = speed;
        keep(animation, tr("Change Speed"));
    });
    connect(m_frames, &List::pressed, this, [this](const QModelIndex& item) { open(item.row()); });
    connect(&page.picker(), &SheetPicker::picked, this, &AnimationStrip::followPicker);
    connect(&context.document, &document::Document::noteChanged, this, [this](const QString& key) {
        if (key.startsWith("animation."))
            m_number = key.section('.', 1).toInt();
    });
    onNotesChanged(context.document, this, [this] { refresh(); });
    context.onArtChanged(this, [this] {
        m_preview->update();
        if (isVisible() && !m_redrawing.isActive())
            m_redrawing.start(redrawMilliseconds);
    });
    refresh();
}

void AnimationStrip::addCommands() {
    const common::Condition hasAnimation(*this, &AnimationStrip::currentChanged, [this] { return m_number >= 0; });
    const common::Condition hasFrame(*this, &AnimationStrip::currentChanged, [this] { return m_open >= 0; });
    hasAnimation.govern(m_speed);
    hasAnimation.govern(m_names);
    m_page.addCommand("newAnimation", tr("New Animation"), {"Shift+N"}, "new", [this] { create(); });
    hasAnimation.govern(
        m_page.addCommand("renameAnimation", tr("Rename Animation…"), {"Shift+R"}, "art-pencil", [this] {
            const QString name = askName(this, tr("Rename Animation"), m_animation.name);
            Animation animation = m_animation;
            animation.name = name;
            if (!name.isEmpty())
                keep(animation, tr("Rename Animation"));
        }));
    hasAnimation.govern(m_page.addCommand("deleteAnimation", tr("Delete Animation"), {}, "clear", [this] {
        keepAnimation(m_context.document, m_number, nullptr, tr("Delete Animation"));
    }));
    m_page.addCommand("addFrame", tr("Add the Picked Sprites as Frames"), {"N"}, "add", [this] { addFrames(); });
    hasFrame.govern(
        m_page.addCommand("removeFrame", tr("Remove Frame"), {"Shift+Del"}, "art-minus", [this] { removeFrame(); }));
    hasAnimation.govern(
        m_page.addCommand("previousFrame", tr("Previous Frame"), {","}, {}, [this] { open(std::max(m_open, 0) - 1); }));
    hasAnimation.govern(m_page.addCommand("nextFrame", tr("Next Frame"), {"."}, {}, [this] { open(m_open + 1); }));
    hasFrame.govern(
        m_page.addCommand("frameEarlier", tr("Move Frame Earlier"), {"Alt+,"}, {}, [this] { moveFrame(-1); }));
    hasFrame.govern(m_page.addCommand("frameLater", tr("Move Frame Later"), {"Alt+."}, {}, [this] { moveFrame(1); }));
    connect(m_page.addOption("play", tr("Play Animation"), {"P"}, "run", true), &QAction::toggled, this,
            &AnimationStrip::refresh);
    m_page.addOption("onion", tr("Onion Skin"), {"Shift+O"}, "art-onion");
}

void AnimationStrip::layOut() {
    m_frames->makeStrip();
    m_names->setPlaceholderText(tr("No animation"));
    m_names->setFixedWidth(36 * grid);
    auto* controls = new QHBoxLayout;
    controls->setSpacing(grid / 2);
    controls->addWidget(m_names);
    addButtons(controls, m_page.commands({"newAnimation", "renameAnimation", "deleteAnimation", "", "play"}));
    controls->addWidget(m_speed);
    addButtons(controls, m_page.commands({"onion"}));
    controls->addStretch();
    addButtons(controls, m_page.commands({"addFrame", "removeFrame"}));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, grid);
    layout->setHorizontalSpacing(2 * grid);
    layout->setVerticalSpacing(grid / 2);
    layout->addWidget(m_preview, 0, 0, 2, 1, Qt::AlignBottom);
    layout->addLayout(controls, 0, 1);
    layout->addWidget(m_frames, 1, 1);
}

QRect AnimationStrip::spritesOf(int frame) const {
    return {placeOf(m_animation.frames[frame]), m_animation.size};
}

QRect AnimationStrip::neighbour(int way) const {
    return m_open < 0 || frameCount() < 2 ? QRect() : spritesOf((m_open + way + frameCount()) % frameCount());
}

QRect AnimationStrip::playing() const {
    return m_clock.isActive() ? spritesOf(m_playing) : m_page.picker().block();
}

void AnimationStrip::keep(const Animation& animation, const QString& step) {
    if (m_number >= 0)
        keepAnimation(m_context.document, m_number, &animation, step);
}

void AnimationStrip::create() {
    const int number = freeNumber(animations(m_context.document));
    if (number == maxKept) {
        emit m_page.noticed(tr("A cart keeps up to %1 animations. Delete one first.").arg(maxKept));
        return;
    }
    const QRect block = m_page.picker().block();
    Animation animation;
    animation.name = tr("animation %1").arg(number + 1);
    animation.size = block.size();
    animation.frames.push_back(spriteAt(block.topLeft()));
    keepAnimation(m_context.document, number, &animation, tr("New Animation"));
}

void AnimationStrip::addFrames() {
    if (m_number < 0)
        return create();
    const QRect block = m_page.picker().block();
    Animation animation = m_animation;
    // A larger block is cut into frames.
    for (int y = block.top(); y <= block.bottom(); y += animation.size.height())
        for (int x = block.left(); x <= block.right(); x += animation.size.width())
            animation.frames.push_back(spriteAt({x, y}));
    if (animation.frames.size() > Animation::maxFrames) {
        emit m_page.noticed(tr("An animation has up to %1 frames.").arg(Animation::maxFrames));
        return;
    }
    keep(animation, tr("Add Frames"));
    open(frameCount() - 1);
}

void AnimationStrip::removeFrame() {
    Animation animation = m_animation;
    const int frame = m_open;
    animation.frames.erase(animation.frames.begin() + frame);
    keep(animation, tr("Remove Frame"));
    open(std::min(frame, frameCount() - 1));
}

void AnimationStrip::moveFrame(int way) {
    const int place = m_open + way;
    if (place < 0 || place >= frameCount())
        return;
    Animation animation = m_animation;
    std::swap(animation.frames[m_open], animation.frames[place]);
    keep(animation, tr("Move Frame"));
    open(place);
}

void AnimationStrip::open(int frame) {
    if (frameCount() == 0)
        return;
    m_open = (frame + frameCount()) % frameCount();
    m_page.picker().pick(spritesOf(m_open));
}

void AnimationStrip::refresh() {
    const QMap<int, Animation> kept = animations(m_context.document);
    if (!kept.contains(m_number))
        m_number = kept.isEmpty() ? -1 : kept.firstKey();
    m_animation = kept.value(m_number);
    m_names->clear();
    for (const auto& [number, animation] : kept.asKeyValueRange())
        m_names->addItem(animation.name, number);
    m_names->setCurrentIndex(m_names->findData(m_number));
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(m_animation.speed);

    m_playing = 0;
    if (isVisible() && m_page.isOn("play") && frameCount() > 0)
        m_clock.start(1000 / m_animation.speed);
    else
        m_clock.stop();
    showFrames();
}

void AnimationStrip::showFrames() {
    QList<List::Picture> pictures;
    for (int frame = 0; frame < frameCount(); ++frame) {
        const QString number = m_page.number(m_animation.frames[frame]);
        pictures.append({pictureOf(m_context, spritesOf(frame)), number,
                         tr("Frame %1: sprite %2  (, and . step)").arg(frame + 1).arg(number)});
    }
    m_frames->setPictures(pictures);
    followPicker();
}

void AnimationStrip::followPicker() {
    const auto isPicked = [this](int frame) { return spritesOf(frame).topLeft() == m_page.picker().block().topLeft(); };
    if (m_open < 0 || m_open >= frameCount() || !isPicked(m_open)) {
        for (m_open = frameCount() - 1; m_open >= 0 && !isPicked(m_open);)
            --m_open;
    }
    m_frames->setCurrentRow(m_open);
    emit currentChanged();
    m_preview->update();
    if (m_page.isOn("onion"))
        m_page.view().update();
}

} // namespace sprite
