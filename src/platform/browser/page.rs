//! The exports of `src/web/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    pub fn is_worker() -> bool;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = writeFile)]
    pub fn write_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = removeFile)]
    pub fn remove_file(path: &str);
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files() -> Vec<String>;
    pub fn listen(callback: JsValue);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(extensions: &str);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    pub fn address() -> String;
    #[wasm_bindgen(js_name = showLink)]
    pub fn show_link(fragment: &str);
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub fn keep_screen_on(is_on: bool);
    #[wasm_bindgen(js_name = chineseFont)]
    pub fn chinese_font() -> Vec<u8>;
    pub fn canvas() -> web_sys::Element;
    #[wasm_bindgen(js_name = pixelSize)]
    pub fn pixel_size() -> f32;
    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(pull: JsValue);
    #[wasm_bindgen(js_name = startTask)]
    pub fn start_task(kind: &str, input: &str) -> u32;
    #[wasm_bindgen(js_name = taskNews)]
    pub fn task_news(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = cancelTask)]
    pub fn cancel_task(id: u32);
    pub fn ready();
    #[wasm_bindgen(js_name = showPanic)]
    pub fn show_panic(message: &str);
    #[wasm_bindgen(js_name = probedButtons)]
    pub fn probed_buttons() -> Option<String>;
    pub fn report(json: &str);
}
