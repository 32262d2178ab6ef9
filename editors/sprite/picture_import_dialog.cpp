#include "sprite/picture_import_dialog.h"

#include "canvas/colours.h"
#include "canvas/shapes.h"
#include "canvas/widgets.h"
#include "cart/model/palette.h"
#include "common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace sprite {

using namespace canvas;
using cart::layout::side;
using common::grid;

/// 128x128 pixels, with a frame where the picture lands. A drag moves that by whole sprites, or with Shift by pixels.
class PictureImportDialog::Pane : public QWidget {
public:
    Pane(const QString& name, PictureImportDialog& dialog) : m_dialog(dialog) {
        described(this, name, PictureImportDialog::tr("Drag to place the picture. With Shift it moves by pixels."));
        setCursor(Qt::SizeAllCursor);
        setFixedSize(2 * side, 2 * side);
    }

    void display(const QImage& picture, const QRect& landing) {
        m_picture = picture;
        m_landing = landing;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const common::Theme theme = common::Theme::current();
        const QRect landing(m_landing.topLeft() * 2, m_landing.size() * 2);
        QPainter painter(this);
        painter.fillRect(rect(), theme.stage);
        painter.drawImage(m_picture.size() == m_landing.size() ? landing : rect(), m_picture);
        painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
        painter.drawRect(landing.adjusted(-1, -1, 0, 0));
    }

    void mousePressEvent(QMouseEvent* event) override {
        const QPoint pixel = event->pos() / 2;
        m_grip = (m_landing.contains(pixel) ? pixel : m_landing.center()) - m_landing.topLeft();
        if (!m_landing.contains(pixel))
            mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : cart::spriteSide;
        const QPoint corner =
            clamped((event->pos() / 2 - m_grip) / step * step, {0, 0, side - step + 1, side - step + 1});
        m_dialog.m_x->setValue(corner.x());
        m_dialog.m_y->setValue(corner.y());
    }

private:
    PictureImportDialog& m_dialog;
    QPoint m_grip;
    QImage m_picture;
    QRect m_landing;
};

PictureImportDialog::PictureImportDialog(Request request, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_before(new Pane(tr("The picture"), *this)),
      m_after(new Pane(tr("After importing"), *this)), m_x(described(new QSpinBox, tr("Left edge"))),
      m_y(described(new QSpinBox, tr("Top edge"))), m_shrink(described(new QSpinBox, tr("Shrink by"))),
      m_palette(described(new QComboBox, tr("Colours"))), m_dithering(described(new QComboBox, tr("Dithering"))),
      m_keeps(new QCheckBox(tr("&Keep what is under transparent pixels"))),
      m_follows(new QCheckBox(tr("&Follow the file: import it again whenever it is saved"), this)),
      m_summary(new QLabel), m_warning(new QLabel(this)) {
    setWindowTitle(m_request.title);
    m_shrink->setRange(1, cart::maxImageSide / side);
    m_shrink->setValue(cart::suggestedShrink(m_request.image));
    m_shrink->setPrefix(tr("1 : "));
    const auto start = [this](QSpinBox* field, const QString& prefix, int wanted, int length) {
        const int shrunk = (length + m_shrink->value() - 1) / m_shrink->value();
        field->setRange(0, side - 1);
        field->setPrefix(prefix);
        field->setValue(wanted + shrunk > side ? 0 : wanted);
    };
    start(m_x, tr("x "), m_request.corner.x(), m_request.image.width);
    start(m_y, tr("y "), m_request.corner.y(), m_request.image.height);
    for (const Palette& palette : std::as_const(m_request.palettes))
        m_palette->addItem(palette.name);
    m_dithering->addItems({tr("None"), tr("Ordered pattern"), tr("Diffused")});
    m_follows->setObjectName("follow");
    for (QLabel* label : {m_summary, m_warning}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(2 * fontMetrics().lineSpacing() + grid);
    }
    common::setLook(m_summary, "tone", "muted");
    m_warning->setObjectName("covered");

    auto* panes = new QGridLayout;
    panes->addWidget(new Caption(m_before->accessibleName()), 0, 0);
    panes->addWidget(new Caption(m_after->accessibleName()), 0, 1);
    panes->addWidget(m_before, 1, 0);
    panes->addWidget(m_after, 1, 1);
    auto* place = new QHBoxLayout;
    place->addWidget(m_x);
    place->addWidget(m_y);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(panes);
    form->addRow(m_summary);
    form->addRow(m_warning);
    form->setRowVisible(m_warning, m_request.warning != nullptr);
    form->addRow(tr("Place"), place);
    form->addRow(tr("&Shrink"), m_shrink);
    form->addRow(tr("&Colours"), m_palette);
    form->addRow(tr("&Dithering"), m_dithering);
    form->addRow(QString(), m_keeps);
    form->addRow(QString(), m_follows);
    form->setRowVisible(m_follows, !m_request.path.isEmpty());
    auto* others = new QHBoxLayout;
    for (const auto& [result, text, tip] :
         {std::tuple(AsAsset, tr("Keep as a &Picture…"),
                     tr("Leave the sprites alone, and pack it into the cart as an asset")),
          std::tuple(AsTiles, tr("Cut into &Tiles…"), tr("Make sprites and a part of the map of it"))}) {
        QPushButton* button = described(new QPushButton(text), QString(text).remove('&'), tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, chosen = result] { done(chosen); });
        others->addWidget(button);
    }
    form->addRow(tr("Instead"), others);
    form->setRowVisible(others, !m_request.path.isEmpty());
    form->addRow(buttons);

    for (const QSpinBox* field : {m_x, m_y, m_shrink})
        connect(field, &QSpinBox::valueChanged, this, &PictureImportDialog::refresh);
    for (const QComboBox* box : {m_palette, m_dithering})
        connect(box, &QComboBox::currentIndexChanged, this, &PictureImportDialog::refresh);
    connect(m_keeps, &QCheckBox::toggled, this, &PictureImportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

QList<PictureImportDialog::Palette> PictureImportDialog::palettesOf(const Colours& colours) {
    QList<Palette> palettes{{tr("PICO-8's 16"), cart::standardColours()}};
    if (!colours.isStandard()) {
        palettes.append({tr("The palette being previewed"), {}});
        for (const uint8_t shown : colours.palette())
            palettes.back().colours.push_back(cart::palette[shown % cart::palette.size()]);
    }
    return palettes;
}

Fitting PictureImportDialog::fitting() const {
    return {m_x->value(),
            m_y->value(),
            m_shrink->value(),
            m_request.palettes[m_palette->currentIndex()].colours,
            static_cast<cart::Dithering>(m_dithering->currentIndex()),
            m_keeps->isChecked(),
            m_request.clear};
}

bool PictureImportDialog::follows() const {
    return m_follows->isChecked();
}

void PictureImportDialog::setFollows(bool follows) {
    m_follows->setChecked(follows);
}

void PictureImportDialog::refresh() {
    const Fitting way = fitting();
    if (std::exchange(m_smallShrink, way.shrink) != way.shrink)
        m_small = cart::shrunk(m_request.image, way.shrink);
    const cart::Image part = way.cropped(m_small);
    m_outcome = way.applied(m_small, m_request.beneath);

    const QRect landing(way.left, way.top, part.width, part.height);
    const auto* bytes = reinterpret_cast<const uchar*>(part.pixels.data());
    m_before->display(QImage(bytes, part.width, part.height, QImage::Format_RGBA8888).copy(), landing);
    QImage after(side, side, QImage::Format_RGB32);
    std::ranges::transform(m_outcome.values, reinterpret_cast<QRgb*>(after.bits()), [&](uint8_t colour) {
        return 0xff000000 | (colour < way.colours.size() ? way.colours[colour] : cart::palette[colour]);
    });
    m_after->display(after, landing);

    const auto strange = std::ranges::count_if(part.pixels, [&](cart::Rgba pixel) {
        return pixel.alpha >= 0x80 && std::ranges::find(way.colours, pixel.rgb()) == way.colours.end();
    });
    QStringList lines{tr("%1 × %2 pixels.").arg(m_small.width).arg(m_small.height),
                      strange ? tr("Pixels that get the nearest colour: %1.").arg(strange) : tr("All colours match.")};
    if (part.pixels.size() != m_small.pixels.size())
        lines << tr("Only %1 × %2 fit; the rest is cut off.").arg(part.width).arg(part.height);
    m_summary->setText(lines.join(' '));
    const QString warning = m_request.warning ? m_request.warning(m_outcome) : QString();
    m_warning->setText(warning.isEmpty() ? tr("It covers nothing. Drag it to where you want it.") : warning);
    common::setLook(m_warning, "tone", warning.isEmpty() ? "muted" : "warning");
    // It only grows, so that the dialog keeps still during a drag.
    m_warning->setMinimumHeight(
        std::max(m_warning->minimumHeight(), m_warning->heightForWidth(4 * cart::layout::side)));
}

} // namespace sprite
