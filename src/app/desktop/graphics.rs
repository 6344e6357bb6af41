//! Chooses the graphics adapter. Bevy's own choice tells OpenGL nothing of the display, so that it can show nothing.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceType, Features, InstanceDescriptor, PowerPreference};

use super::machine::Missing;

/// Takes the place of `RenderPlugin`.
pub(super) fn plugin(app: &mut App) {
    let render_creation = renderer(app.world().resource()).unwrap_or_else(|| Missing::Adapter.exit());
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}

fn renderer(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let find = |family: Backends| {
        let wishes = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
        let instance = wgpu::Instance::new(InstanceDescriptor { backends: wishes.backends & family, ..wishes });
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let adapter =
            block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }));
        Some((adapter.ok()?, instance))
    };
    let is_card = |(adapter, _): &(wgpu::Adapter, _)| adapter.get_info().device_type != DeviceType::Cpu;
    let (adapter, instance) = match find(Backends::PRIMARY) {
        // Most Linux desktops have a software Vulkan, which an old card's OpenGL far outruns.
        Some(software) if !is_card(&software) => find(Backends::GL).filter(is_card).unwrap_or(software),
        found => found.or_else(|| find(Backends::GL))?,
    };
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let needs = wgpu::DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
