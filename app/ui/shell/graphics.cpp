#include "graphics.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuick3D>
#include <QQuickWindow>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define BAIZE_HAS_VULKAN
#include <QVulkanFunctions>
#include <QVulkanInstance>
#endif

namespace baize::ui {
namespace {

using Probe = tl::expected<Quality, std::string>;

Probe probeOpenGl()
{
    if (!QOpenGLContext().create())
        return tl::unexpected<std::string>("this display has no OpenGL");
    // A driver may offer more than its default context has, when it is asked.
    const QSurfaceFormat format = QQuick3D::idealSurfaceFormat();
    QOffscreenSurface surface;
    surface.setFormat(format);
    surface.create();
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create() || !context.makeCurrent(&surface))
        return tl::unexpected<std::string>("this display has no OpenGL that works");
    // The balls are drawn as instances, which came with these versions.
    const auto needed = context.isOpenGLES() ? std::pair(3, 0) : std::pair(3, 3);
    if (const auto version = context.format().version(); version < needed) {
        return tl::unexpected(fmt::format("it needs OpenGL{} {}.{}, and this display has {}.{}",
                                          context.isOpenGLES() ? " ES" : "", needed.first, needed.second, version.first,
                                          version.second));
    }
    QSurfaceFormat::setDefaultFormat(format);
    const QString renderer = reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
    const auto isNamed = [&](const char *name) { return renderer.contains(QLatin1String(name), Qt::CaseInsensitive); };
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "software", "swiftshader"}, isNamed) ? Quality::Low
                                                                                                       : Quality::High;
}

Probe probeVulkan()
{
#ifdef BAIZE_HAS_VULKAN
    QVulkanInstance instance;
    VkPhysicalDevice first = nullptr; // which is the one that Qt takes
    std::uint32_t count = 1;
    if (instance.create()
        && instance.functions()->vkEnumeratePhysicalDevices(instance.vkInstance(), &count, &first) >= 0 && count > 0) {
        VkPhysicalDeviceProperties properties{};
        instance.functions()->vkGetPhysicalDeviceProperties(first, &properties);
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Vulkan);
        return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU ? Quality::Low : Quality::High;
    }
#endif
    return tl::unexpected<std::string>("there is no working Vulkan");
}

} // namespace

Probe chooseGraphics()
{
    if (const QString platform = QGuiApplication::platformName(); platform == u"offscreen" || platform == u"minimal")
        return tl::unexpected(fmt::format("Qt's {} platform has no display", platform.toStdString()));
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Vulkan)
        return probeVulkan().map_error(
            [](const std::string &why) { return "QSG_RHI_BACKEND asks for Vulkan, and " + why; });
    if (const QString backend = qEnvironmentVariable("QT_QUICK_BACKEND"); !backend.isEmpty() && backend != u"rhi")
        return tl::unexpected(fmt::format("QT_QUICK_BACKEND is {}, which cannot draw in 3D", backend.toStdString()));
    return probeOpenGl().or_else([](const std::string &noOpenGl) {
        return probeVulkan().map_error([&](const std::string &why) { return noOpenGl + ", and " + why; });
    });
}

} // namespace baize::ui
