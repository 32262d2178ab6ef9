#include "studio/shell/application.h"

#include "common/glyph_font.h"
#include "common/icons.h"

#include <QApplication>
#include <QProxyStyle>

namespace studio {
namespace {

/// Fusion, without the stock pictures that would clash with our icons.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_UnderlineShortcut || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_MessageBoxIconSize)
            return 32;
        return metric == PM_ToolBarIconSize ? 16 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        switch (icon) {
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion:
        case SP_MessageBoxWarning:
        case SP_MessageBoxCritical: return common::icon("notice");
        case SP_ArrowBack:
        case SP_FileDialogBack: return common::icon("left");
        case SP_ArrowForward: return common::icon("right");
        case SP_FileDialogToParent: return common::icon("up");
        case SP_FileDialogNewFolder: return common::icon("new-folder");
        case SP_FileDialogListView: return common::icon("art-grid");
        case SP_FileDialogDetailedView: return common::icon("code-list");
        default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }
};

} // namespace

void setUpApplication() {
    QApplication::setApplicationDisplayName("Cartwright");
    QApplication::setDesktopFileName("cartwright");
    QApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(QIcon(":/icons/cartwright.svg"));
    common::installGlyphFont();
}

} // namespace studio
