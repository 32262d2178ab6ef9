#include "common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>
#include <QWidget>

namespace common {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.raised, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::AlternateBase, theme.currentLine);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::Accent, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/themes/studio.qss");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The style sheet is not in the program");
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", theme.window},   {"@base", theme.base},   {"@raised", theme.raised},
        {"@border", theme.border},   {"@hover", theme.hover}, {"@selection", theme.selection},
        {"@text", theme.text},       {"@muted", theme.muted}, {"@faint", theme.faint},
        {"@accent", theme.accent},   {"@error", theme.error}, {"@warning", theme.warning},
        {"@success", theme.success},
    };
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1StringView(name), colour.name());
    return sheet;
}

} // namespace

Theme Theme::of(Kind kind) {
    if (kind == Kind::Dark) {
        return {.kind = kind,
                .window = 0x1f2230,
                .base = 0x171923,
                .raised = 0x282c3d,
                .stage = 0x101119,
                .border = 0x33384d,
                .hover = 0x33384d,
                .selection = 0x2a4273,
                .currentLine = 0x1f2230,
                .text = 0xdfe1ea,
                .muted = 0x9a9fb5,
                .faint = 0x737994,
                .accent = 0x29adff,
                .success = 0x3ddc78,
                .warning = 0xffa300,
                .error = 0xff6584};
    }
    return {.kind = kind,
            .window = 0xf4f1ee,
            .base = 0xfffefc,
            .raised = 0xffffff,
            .stage = 0xe7e3e0,
            .border = 0xd8d3d0,
            .hover = 0xe7e3e0,
            .selection = 0xc9e5fb,
            .currentLine = 0xf7f4f1,
            .text = 0x232840,
            .muted = 0x666a80,
            .faint = 0x8c8b97,
            .accent = 0x0a6fcb,
            .success = 0x008751,
            .warning = 0xa85a00,
            .error = 0xcc0a44};
}

Theme Theme::current() {
    return of(QApplication::palette().window().color().lightness() < 128 ? Kind::Dark : Kind::Light);
}

void Theme::apply() const {
    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(styleSheetOf(*this));
}

void setLook(QWidget* widget, const char* property, const char* value) {
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace common
