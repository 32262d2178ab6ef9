#include "panels/shipping/capture_dialog.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/pictures/gif.h"
#include "cart/pictures/png.h"
#include "common/glyph_text.h"
#include "common/picture.h"
#include "common/theme.h"
#include "document/paths.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace shipping {
namespace {

using cart::layout::side;
using common::grid;
using replay::Tick;

constexpr int largestScale = 8;
constexpr int previewSide = 2 * side;
/// A GIF has 30 frames a second.
constexpr int ticksPerFrame = 2;

} // namespace

CaptureDialog::CaptureDialog(player::Player& player, const Setup& setup, QWidget* parent)
    : QDialog(parent), m_player(player), m_setup(setup), m_form(new QFormLayout), m_what(new QComboBox),
      m_seconds(new QSpinBox), m_scale(new QComboBox), m_preview(new QLabel), m_note(new QLabel),
      m_progress(new QProgressBar) {
    setWindowTitle(tr("Screenshot or GIF"));
    m_what->setObjectName("what");
    m_what->addItems({tr("This frame, as a PNG"), tr("The last seconds, as a GIF")});
    if (setup.marks)
        m_what->addItem(tr("The marked stretch, as a GIF"));
    m_what->setCurrentIndex(setup.what);
    m_seconds->setRange(1, mostSeconds);
    m_seconds->setValue(setup.seconds);
    m_scale->setObjectName("scale");
    for (int scale = 1; scale <= largestScale; ++scale)
        m_scale->addItem(tr("%1× (%2 pixels)").arg(scale).arg(scale * side));
    m_scale->setCurrentIndex(std::clamp(setup.scale, 1, largestScale) - 1);
    m_preview->setFixedSize(previewSide, previewSide);
    m_preview->setAccessibleName(tr("Preview"));
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("save");
    m_save->setDefault(true);
    m_form->addRow(tr("&Take"), m_what);
    m_form->addRow(tr("S&econds"), m_seconds);
    m_form->addRow(tr("S&ize"), m_scale);
    auto* controls = new QVBoxLayout;
    controls->addLayout(m_form);
    controls->addWidget(m_note);
    controls->addWidget(m_progress);
    controls->addStretch();
    controls->addWidget(buttons);
    controls->setSpacing(2 * grid);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4 * grid, 4 * grid, 4 * grid, 4 * grid);
    layout->setSpacing(4 * grid);
    layout->addWidget(m_preview);
    layout->addLayout(controls, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &CaptureDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &CaptureDialog::reject);
    connect(m_what, &QComboBox::currentIndexChanged, this, &CaptureDialog::gather);
    connect(m_seconds, &QSpinBox::valueChanged, this, &CaptureDialog::gather);
    connect(&m_animation, &QTimer::timeout, this, &CaptureDialog::showNextFrame);
    m_animation.start(30);
    gather();
}

CaptureDialog::~CaptureDialog() {
    m_stop.request_stop();
    m_pool.waitForDone();
}

int CaptureDialog::seconds() const {
    return m_seconds->value();
}

int CaptureDialog::scale() const {
    return m_scale->currentIndex() + 1;
}

CaptureDialog::What CaptureDialog::what() const {
    return static_cast<What>(m_what->currentIndex());
}

void CaptureDialog::reject() {
    m_stop.request_stop();
    QDialog::reject();
}

replay::TickSpan CaptureDialog::span() const {
    const player::Progress& progress = m_player.progress();
    replay::TickSpan span = what() == Marked
                                ? *m_setup.marks
                                : replay::TickSpan{progress.now - Tick{seconds()} * vm::ticksPerSecond, progress.now};
    span.from = std::max(span.from, progress.first);
    span.to = std::min(span.to, span.from + Tick{mostSeconds} * vm::ticksPerSecond);
    return span;
}

void CaptureDialog::gather() {
    m_stop.request_stop();
    m_stop = {};
    m_form->setRowVisible(m_seconds, what() == LastSeconds);
    setWorking(true);
    m_progress->setRange(0, 0);
    const auto use = [this, stop = m_stop.get_token()](const Frames& frames) {
        if (!stop.stop_requested())
            showFrames(frames);
    };
    if (what() == Picture)
        m_player.ask(player::request::ReadPicture{}, this, use);
    else
        m_player.ask(player::request::ReplayPictures{span(), ticksPerFrame, m_stop.get_token()}, this, use);
}

void CaptureDialog::showFrames(Frames frames) {
    m_frames = std::move(frames);
    m_shown = 0;
    showNextFrame();
    setWorking(false);
    const double length = static_cast<double>(m_frames->size()) * ticksPerFrame / vm::ticksPerSecond;
    QString note = what() == Picture ? QString() : tr("It lasts %1 seconds.").arg(QLocale().toString(length, 'f', 1));
    if (!m_setup.marks)
        note += ' ' + tr("For any other stretch, mark it first: drag on the timeline with Shift.");
    m_note->setText(note.trimmed());
    common::setLook(m_note, "tone", "muted");
}

void CaptureDialog::showNextFrame() {
    if (!m_frames)
        return;
    const int pixels = previewSide * qCeil(devicePixelRatio());
    QPixmap picture =
        QPixmap::fromImage(common::toImage((*m_frames)[m_shown++ % m_frames->size()]).scaled(pixels, pixels));
    picture.setDevicePixelRatio(qCeil(devicePixelRatio()));
    m_preview->setPixmap(picture);
}

void CaptureDialog::setWorking(bool isWorking) {
    m_save->setEnabled(!isWorking);
    m_progress->setVisible(isWorking);
}

void CaptureDialog::save() {
    const QString extension = what() == Picture ? "png" : "gif";
    QString suggestion;
    for (int number = 0; number == 0 || QFileInfo::exists(suggestion); ++number)
        suggestion = m_setup.stem + '_' + QString::number(number) + '.' + extension;
    QFileDialog chooser(this, windowTitle(), suggestion,
                        what() == Picture ? tr("Pictures (*.png)") : tr("GIFs (*.gif)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(extension);
    if (chooser.exec() != QDialog::Accepted)
        return;
    const QString path = chooser.selectedFiles().first();
    try {
        project::OutputGuard(m_setup.guard).claim(document::nativePath(path));
    } catch (const cart::Error& error) {
        m_note->setText(common::translated(error.message()));
        common::setLook(m_note, "tone", "error");
        return;
    }
    write(path);
}

void CaptureDialog::write(const QString& path) {
    setWorking(true);
    m_progress->setRange(0, static_cast<int>(m_frames->size()));
    m_pool.start(
        [this, path, frames = m_frames, isStill = what() == Picture, scale = scale(), stop = m_stop.get_token()] {
            const auto goesOn = [&](size_t done) {
                QMetaObject::invokeMethod(this, [this, done] { m_progress->setValue(static_cast<int>(done)); });
                return !stop.stop_requested();
            };
            const std::string bytes =
                isStill ? cart::encodePng(frames->front(), scale) : cart::encodeGif(*frames, scale, goesOn);
            if (stop.stop_requested())
                return;
            try {
                cart::writeAtomically(document::nativePath(path), bytes);
                QMetaObject::invokeMethod(this, [this, path] {
                    m_saved = path;
                    accept();
                });
            } catch (const cart::Error& error) {
                QMetaObject::invokeMethod(this, [this, message = error.message()] {
                    setWorking(false);
                    m_note->setText(common::translated(message));
                    common::setLook(m_note, "tone", "error");
                });
            }
        });
}

} // namespace shipping
