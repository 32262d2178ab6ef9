#include "sprite/animation_strip.h"

#include "canvas/art_code.h"
#include "canvas/art_page.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/condition.h"
#include "common/theme.h"
#include "sprite/frame_list.h"
#include "sprite/free_place.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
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

Animation startedWith(const QRect& block, int number) {
    return {.name = AnimationStrip::tr("animation %1").arg(number + 1),
            .size = block.size(),
            .frames = {static_cast<uint8_t>(spriteAt(block.topLeft()))},
            .holds = {1}};
}

class Preview : public QWidget {
public:
    Preview(const ArtContext& context, const AnimationStrip& strip) : m_context(context), m_strip(strip) {
        described(this, AnimationStrip::tr("Animation preview"));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    }

protected:
    void resizeEvent(QResizeEvent*) override { setFixedWidth(std::min(height(), 40 * grid)); }
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(m_context.colours.seen()[m_context.colours.transparent()]));
        drawCrisp(painter, rect().adjusted(grid, grid, -grid, -grid), pictureOf(m_context, m_strip.playing()));
    }

private:
    const ArtContext& m_context;
    const AnimationStrip& m_strip;
};

} // namespace

AnimationStrip::AnimationStrip(const ArtContext& context, ArtPage& page)
    : m_context(context), m_page(page), m_preview(new Preview(context, *this)), m_controls(new QWidget),
      m_names(choice(tr("Animation"), {})),
      m_speed(numberField(tr("Frames a second"), 1, Animation::maxSpeed, tr(" fps"), &page)),
      m_hold(numberField(tr("How many times as long this frame stays"), 1, Animation::maxHold, {}, &page)),
      m_frames(new FrameList) {
    addCommands();
    addFrameCommands();
    layOut();
    m_clock.setTimerType(Qt::PreciseTimer);
    m_redrawing.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_playing = (m_playing + 1) % m_beats.size();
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
    connect(m_frames, &FrameList::dragged, this, &AnimationStrip::moveFrame);
    connect(m_frames, &QWidget::customContextMenuRequested, this, &AnimationStrip::showMenu);
    connect(m_hold, &QSpinBox::valueChanged, this, &AnimationStrip::setHold);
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
    hasAnimation.govern(
        m_page.addCommand("previousFrame", tr("Previous Frame"), {","}, {}, [this] { open(std::max(m_open, 0) - 1); }));
    hasAnimation.govern(m_page.addCommand("nextFrame", tr("Next Frame"), {"."}, {}, [this] { open(m_open + 1); }));
    QAction* bounce = m_page.addCommand("pingPong", tr("Ping-Pong"), {}, "art-bounce", [this] {
        Animation animation = m_animation;
        animation.bounces = !animation.bounces;
        keep(animation, tr("Ping-Pong"));
    });
    hasAnimation.govern(bounce)->setCheckable(true);
    bounce->setIconVisibleInMenu(false);
    hasAnimation.govern(m_page.addCommand("animationToCode", tr("Put the Animation in the Code"), {}, {}, [this] {
        const ArtCode code = codeOf(m_animation);
        emit m_context.links.insertCode(code.number, code.value, code.statement);
    }));
    connect(m_page.addOption("play", tr("Play Animation"), {"P"}, "run", true), &QAction::toggled, this,
            &AnimationStrip::refresh);
    m_page.addOption("onion", tr("Onion Skin"), {"Shift+O"}, "art-onion");
}

void AnimationStrip::addFrameCommands() {
    const common::Condition hasFrame(*this, &AnimationStrip::currentChanged, [this] { return m_open >= 0; });
    const auto add = [&](const char* name, const QString& text, const char* key, const char* icon,
                         const std::function<void()>& run) {
        hasFrame.govern(m_page.addCommand(name, text, {key}, icon, run));
    };
    hasFrame.govern(m_hold);
    m_page.addCommand("addFrame", tr("Add the Picked Sprites as Frames"), {"N"}, "add", [this] { addFrames(); });
    m_page.addCommand("duplicateFrame", tr("Duplicate Frame"), {"Ctrl+Shift+D"}, "art-duplicate",
                      [this] { duplicateFrame(); });
    add("removeFrame", tr("Remove Frame"), "Shift+Del", "art-minus", [this] { removeFrame(); });
    add("frameEarlier", tr("Move Frame Earlier"), "Alt+,", "", [this] { moveFrame(m_open, m_open - 1); });
    add("frameLater", tr("Move Frame Later"), "Alt+.", "", [this] { moveFrame(m_open, m_open + 1); });
    add("frameLonger", tr("Hold Frame Longer"), "Alt+Up", "", [this] { m_hold->setValue(m_hold->value() + 1); });
    add("frameShorter", tr("Hold Frame Shorter"), "Alt+Down", "", [this] { m_hold->setValue(m_hold->value() - 1); });
}

void AnimationStrip::showMenu(QPoint at) {
    QMenu menu(this);
    for (QAction* action : m_page.commands({"duplicateFrame", "addFrame", "removeFrame", "", "frameLonger",
                                            "frameShorter", "frameEarlier", "frameLater", "", "pingPong",
                                            "animationToCode", "renameAnimation", "deleteAnimation"}))
        action ? menu.addAction(action) : static_cast<void>(menu.addSeparator());
    menu.exec(m_frames->viewport()->mapToGlobal(at));
}

void AnimationStrip::layOut() {
    m_hold->setPrefix(QStringLiteral("× "));
    m_names->setPlaceholderText(tr("No animation"));
    m_names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_names->setMinimumWidth(20 * grid);
    m_names->setMaximumWidth(40 * grid);
    auto* controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins({});
    controls->setSpacing(0);
    controls->addWidget(m_names, 100);
    addButtons(controls, m_page.commands({"newAnimation", "renameAnimation", "deleteAnimation", "play"}));
    controls->addWidget(m_speed);
    addButtons(controls, m_page.commands({"pingPong", "onion"}));
    controls->addStretch(1);
    auto* frame = new QGridLayout;
    frame->setSpacing(0);
    frame->addWidget(m_hold, 0, 0, 1, 3);
    for (int column = 0; QAction* action : m_page.commands({"duplicateFrame", "addFrame", "removeFrame"}))
        frame->addWidget(common::toolButton(action), 1, column++);
    frame->setRowStretch(2, 1);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, grid, grid, grid);
    layout->setHorizontalSpacing(2 * grid);
    layout->setVerticalSpacing(grid / 2);
    layout->addWidget(m_preview, 0, 0, 2, 1);
    layout->addWidget(m_controls, 0, 1, 1, 2);
    layout->addWidget(m_frames, 1, 1);
    layout->addLayout(frame, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
}

QRect AnimationStrip::spritesOf(int frame) const {
    return {placeOf(m_animation.frames[frame]), m_animation.size};
}

QRect AnimationStrip::neighbour(int way) const {
    return m_open < 0 || frameCount() < 2 ? QRect() : spritesOf((m_open + way + frameCount()) % frameCount());
}

QRect AnimationStrip::playing() const {
    return m_clock.isActive() ? spritesOf(m_beats[m_playing]) : m_page.picker().block();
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
    const Animation animation = startedWith(m_page.picker().block(), number);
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
    animation.holds.erase(animation.holds.begin() + frame);
    keep(animation, tr("Remove Frame"));
    open(std::min(frame, frameCount() - 1));
}

void AnimationStrip::duplicateFrame() {
    const QRect from = m_open >= 0 ? spritesOf(m_open) : m_page.picker().block();
    const QRect to = freePlaceAfter(m_context, from);
    // Sprites that are no frame yet start an animation of their own.
    const int number = m_open >= 0 ? m_number : freeNumber(animations(m_context.document));
    Animation animation = m_open >= 0 ? m_animation : startedWith(from, number);
    if (to.isNull())
        return emit m_page.noticed(tr("The sheet has no free place of this size."));
    if (number == maxKept)
        return emit m_page.noticed(tr("A cart keeps up to %1 animations. Delete one first.").arg(maxKept));
    if (animation.frames.size() == Animation::maxFrames)
        return emit m_page.noticed(tr("An animation has up to %1 frames.").arg(Animation::maxFrames));
    const int frame = std::max(m_open, 0) + 1;
    animation.frames.insert(animation.frames.begin() + frame, spriteAt(to.topLeft()));
    animation.holds.insert(animation.holds.begin() + frame, uint8_t{animation.holds[frame - 1]});
    const cart::Data copied = withBlockCopied(m_context.data(), from, to);
    if (!m_context.memory.permits(Surface::Sheet, copied))
        return;
    m_context.document.history().beginMacro(tr("Duplicate Frame"));
    m_context.document.editData(copied, {.name = {}, .editor = nameOf(Surface::Sheet), .from = from, .to = to});
    keepAnimation(m_context.document, number, &animation, {});
    m_context.document.history().endMacro();
    open(frame);
}

void AnimationStrip::moveFrame(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= frameCount())
        return;
    Animation animation = m_animation;
    for (std::vector<uint8_t>* list : {&animation.frames, &animation.holds}) {
        const uint8_t moved = list->at(from);
        list->erase(list->begin() + from);
        list->insert(list->begin() + to, moved);
    }
    keep(animation, tr("Move Frame"));
    open(to);
}

void AnimationStrip::setHold(int beats) {
    Animation animation = m_animation;
    animation.holds.at(m_open) = beats;
    keep(animation, tr("Change Duration"));
}

void AnimationStrip::open(int frame) {
    if (frameCount() == 0)
        return;
    m_open = (frame + frameCount()) % frameCount();
    m_page.picker().pick(spritesOf(m_open));
    emit frameOpened(m_animation.size);
}

void AnimationStrip::refresh() {
    const QMap<int, Animation> kept = animations(m_context.document);
    if (!kept.contains(m_number))
        m_number = kept.isEmpty() ? -1 : kept.firstKey();
    m_animation = kept.value(m_number);
    m_controls->setVisible(m_number >= 0);
    m_hold->setVisible(m_number >= 0);
    m_names->clear();
    for (const auto& [number, animation] : kept.asKeyValueRange())
        m_names->addItem(animation.name, number);
    m_names->setCurrentIndex(m_names->findData(m_number));
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(m_animation.speed);

    m_page.command("pingPong")->setChecked(m_animation.bounces);
    m_beats = m_animation.beats();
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
        const int hold = m_animation.holds[frame];
        pictures.append({pictureOf(m_context, spritesOf(frame)),
                         hold > 1 ? QStringLiteral("%1 ×%2").arg(number).arg(hold) : number,
                         tr("Frame %1: sprite %2, for %3 ms  (, and . step)\nDrag to reorder.")
                             .arg(frame + 1)
                             .arg(number)
                             .arg(1000 * hold / m_animation.speed)});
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
    const QSignalBlocker quiet(m_hold);
    m_hold->setValue(m_open >= 0 ? m_animation.holds[m_open] : 1);
    emit currentChanged();
    m_preview->update();
    if (m_page.isOn("onion"))
        m_page.view().update();
}

} // namespace sprite
