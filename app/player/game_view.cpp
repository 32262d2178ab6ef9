#include "player/game_view.h"

#include "cart/model/layout.h"
#include "common/theme.h"
#include "platform/qt/window_system.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTexture>
#include <QOpenGLTextureBlitter>
#include <QWindow>

namespace player {

using cart::layout::side;

GameView::GameView() {
    // In a window of its own, or else Qt puts the whole studio through OpenGL for each frame and each key.
    // Qt for Windows leaves such a window black, at least under Wine.
    if (platform::windowSystem() != platform::WindowSystem::Windows) {
        setAttribute(Qt::WA_DontCreateNativeAncestors);
        setAttribute(Qt::WA_NativeWindow);
    }
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setAccessibleName(tr("Game"));
}

GameView::~GameView() {
    if (context())
        context()->disconnect(this);
    releaseGL();
}

void GameView::setImage(const QImage& image) {
    m_image = image.convertToFormat(QImage::Format_RGBA8888);
    update();
}

QRect GameView::screenRect() const {
    const QSize room = size() * devicePixelRatio();
    const int length = side * std::max(1, std::min(room.width(), room.height()) / side);
    return {(room.width() - length) / 2, (room.height() - length) / 2, length, length};
}

QPoint GameView::pixelAt(QPointF point) const {
    const QRect screen = screenRect();
    const QPointF pixel = (point * devicePixelRatio() - screen.topLeft()) * side / screen.width();
    return {qFloor(pixel.x()), qFloor(pixel.y())};
}

QSize GameView::sizeHint() const {
    return {4 * side + 4 * common::grid, 4 * side + 4 * common::grid};
}

QSize GameView::minimumSizeHint() const {
    return {side, side};
}

void GameView::showEvent(QShowEvent* event) {
    window()->windowHandle()->installEventFilter(this);
    QOpenGLWidget::showEvent(event);
}

// Qt does not restore an uncovered part of a window that has a native OpenGL child. Only a compositor hides that.
bool GameView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Expose) {
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (top->windowHandle() == watched)
                top->update();
        }
    }
    return false;
}

void GameView::initializeGL() {
    // Floating the panel gives the widget a new context.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameView::releaseGL);
    m_texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    m_texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
    m_texture->setSize(side, side);
    m_texture->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    m_texture->allocateStorage();
    m_blitter = std::make_unique<QOpenGLTextureBlitter>();
    m_blitter->create();
}

void GameView::releaseGL() {
    makeCurrent();
    m_blitter.reset();
    m_texture.reset();
    doneCurrent();
}

void GameView::paintGL() {
    const QColor stage = common::Theme::current().stage;
    QOpenGLFunctions* gl = context()->functions();
    gl->glClearColor(stage.redF(), stage.greenF(), stage.blueF(), 1);
    gl->glClear(GL_COLOR_BUFFER_BIT);
    if (m_image.isNull())
        return;
    m_texture->setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, m_image.constBits());
    const QRect viewport(QPoint(), size() * devicePixelRatio());
    m_blitter->bind();
    m_blitter->blit(m_texture->textureId(), QOpenGLTextureBlitter::targetTransform(screenRect(), viewport),
                    QOpenGLTextureBlitter::OriginTopLeft);
    m_blitter->release();
}

} // namespace player
