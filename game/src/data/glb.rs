//! Finds what the engine's importer would get wrong in a `.glb` model, and repairs what can be.

use crate::Failure;
use serde_json::{Value, json};
use std::collections::HashSet;

const JSON_CHUNK: &[u8] = b"JSON";
const BINARY_CHUNK: &[u8] = b"BIN\0";
/// glTF's code for a 32-bit float.
const FLOAT: u64 = 5126;

pub struct Glb {
    document: Value,
    binary: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("its meshes are not listed in the order of its nodes, so the engine would swap them")]
    MeshOrder,
    #[error("it has no tangents, so faces of one flat colour would be drawn unlit")]
    NoTangents,
    #[error("part of it has no material, so the engine would leave that part out")]
    NoMaterial,
    #[error("two of its nodes are named `{0}`, so a saved scene would confuse them")]
    SharedName(String),
    #[error("it refers to the separate file `{0}`, which the engine would drop")]
    OutsideFile(String),
    #[error("it needs the extension `{0}`, which the engine cannot read")]
    Extension(String),
}

impl Flaw {
    pub fn can_be_repaired(&self) -> bool {
        !matches!(self, Self::OutsideFile(_) | Self::Extension(_))
    }

    pub fn fix(&self) -> &'static str {
        match self {
            Self::OutsideFile(_) => "export it again with its textures embedded",
            Self::Extension(_) => "export it again without compression",
            _ => "press Repair beside it in the editor's Problems panel",
        }
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn push(list: &mut Value, entry: Value) -> Option<usize> {
    let list = list.as_array_mut()?;
    list.push(entry);
    Some(list.len() - 1)
}

impl Glb {
    pub fn parse(bytes: &[u8]) -> Result<Self, Failure> {
        let chunk = |at: usize, kind: &[u8]| {
            let length = u32::from_le_bytes(bytes.get(at..at + 4)?.try_into().ok()?) as usize;
            bytes.get(at + 8..)?.get(..length).filter(|_| &bytes[at + 4..at + 8] == kind)
        };
        let is_whole = bytes.get(8..12) == Some(&(bytes.len() as u32).to_le_bytes());
        let text = chunk(12, JSON_CHUNK).filter(|_| bytes.starts_with(b"glTF") && is_whole);
        let text = text.ok_or(Failure("it is not a whole binary glTF file".into()))?;
        let document = serde_json::from_slice(text).map_err(|error| Failure::of("it is damaged", error))?;
        let model = Self { document, binary: chunk(20 + text.len(), BINARY_CHUNK).unwrap_or_default().into() };
        // Repairs write into these, which panics on anything but an object.
        let parts = list(&model.document["nodes"]).iter().chain(model.primitives().map(|(_, primitive)| primitive));
        let is_sound = parts.chain([&model.document]).all(Value::is_object);
        let nodes = list(&model.document["nodes"]).iter().enumerate();
        let links = nodes
            .flat_map(|(parent, it)| list(&it["children"]).iter().filter_map(move |it| Some((parent, index(it)?))));
        super::tree::check(links).map_err(|cause| Failure::of("it is damaged", cause))?;
        is_sound.then_some(model).ok_or(Failure("it is damaged: it does not describe a model".into()))
    }

    /// The mesh of each node that has one.
    fn meshes_used(&self) -> Vec<usize> {
        list(&self.document["nodes"]).iter().filter_map(|node| index(&node["mesh"])).collect()
    }

    /// Each with the index of its mesh, and its own.
    fn primitives(&self) -> impl Iterator<Item = ((usize, usize), &Value)> {
        list(&self.document["meshes"]).iter().enumerate().flat_map(|(mesh, it)| {
            list(&it["primitives"]).iter().enumerate().map(move |(index, primitive)| ((mesh, index), primitive))
        })
    }

    /// With a normal map the model has real UVs, and the engine's own tangents are right.
    fn without_tangents(&self) -> Vec<(usize, usize)> {
        let lacks = |primitive: &Value| {
            let material = index(&primitive["material"]).map(|material| &self.document["materials"][material]);
            let has = |attribute: &str| !primitive["attributes"][attribute].is_null();
            has("NORMAL") && !has("TANGENT") && material.is_none_or(|material| material["normalTexture"].is_null())
        };
        self.primitives().filter(|(_, primitive)| lacks(primitive)).map(|(at, _)| at).collect()
    }

    /// Each node whose name an earlier node has.
    fn namesakes(&self) -> Vec<(usize, String)> {
        let mut seen = HashSet::new();
        let names = list(&self.document["nodes"]).iter().map(|node| node["name"].as_str().unwrap_or_default());
        names.enumerate().filter(|&(_, name)| !seen.insert(name)).map(|(node, name)| (node, name.into())).collect()
    }

    pub fn flaws(&self) -> Vec<Flaw> {
        // The importer lists the meshes in node order, and then looks them up by their own index.
        let used = self.meshes_used();
        let order = used.iter().any(|mesh| used.get(*mesh) != Some(mesh)).then_some(Flaw::MeshOrder);
        let tangents = (!self.without_tangents().is_empty()).then_some(Flaw::NoTangents);
        let bare = self.primitives().any(|(_, primitive)| primitive["material"].is_null()).then_some(Flaw::NoMaterial);
        let name = self.namesakes().into_iter().next().map(|(_, name)| Flaw::SharedName(name));
        let files = list(&self.document["images"]).iter().chain(list(&self.document["buffers"]));
        let files = files.filter_map(|file| file["uri"].as_str()).filter(|uri| !uri.starts_with("data:"));
        let extensions = list(&self.document["extensionsRequired"]).iter().filter_map(Value::as_str);
        ([order, tangents, bare, name].into_iter().flatten())
            .chain(files.map(|file| Flaw::OutsideFile(file.into())))
            .chain(extensions.map(|extension| Flaw::Extension(extension.into())))
            .collect()
    }

    /// The file with no flaw in it, or the reason that there can be none.
    pub fn repaired(mut self) -> Result<Vec<u8>, Failure> {
        if let Some(flaw) = self.flaws().into_iter().find(|flaw| !flaw.can_be_repaired()) {
            return Err(Failure(format!("{flaw}; {}", flaw.fix())));
        }
        for (mesh, primitive) in self.without_tangents() {
            let unreadable = Failure("its normals cannot be read; export it again with tangents".into());
            self.add_tangents(mesh, primitive).ok_or(unreadable)?;
        }
        let bare: Vec<_> = self.primitives().filter(|(_, it)| it["material"].is_null()).map(|(at, _)| at).collect();
        if !bare.is_empty() {
            let mut materials = list(&self.document["materials"]).to_vec();
            for (mesh, primitive) in bare {
                self.document["meshes"][mesh]["primitives"][primitive]["material"] = materials.len().into();
            }
            materials.push(json!({"name": "plain", "pbrMetallicRoughness": {"metallicFactor": 0.0}}));
            self.document["materials"] = materials.into();
        }
        while let Some((node, name)) = self.namesakes().pop() {
            self.document["nodes"][node]["name"] = format!("{name}.{node}").into();
        }
        if self.flaws().contains(&Flaw::MeshOrder) {
            let meshes = self.meshes_used().into_iter().map(|mesh| self.document["meshes"].get(mesh).cloned());
            let meshes: Option<Vec<_>> = meshes.collect();
            self.document["meshes"] = meshes.ok_or(Failure("it is damaged: a node names no mesh".into()))?.into();
            let nodes = self.document["nodes"].as_array_mut().into_iter().flatten();
            nodes
                .filter(|node| index(&node["mesh"]).is_some())
                .zip(0..)
                .for_each(|(node, mesh)| node["mesh"] = mesh.into());
        }
        Ok(self.into_bytes())
    }

    fn normals(&self, accessor: &Value) -> Option<Vec<[f32; 3]>> {
        let view = self.document["bufferViews"].get(index(&accessor["bufferView"])?)?;
        let offset = |of: &Value| index(&of["byteOffset"]).unwrap_or(0);
        let bytes = self.binary.get(offset(view).checked_add(offset(accessor))?..)?;
        let stride = index(&view["byteStride"]).unwrap_or(12).max(12);
        let normal = |vertex: usize| {
            let floats = bytes.get(vertex.checked_mul(stride)?..)?.get(..12)?.as_chunks().0;
            Some([0, 1, 2].map(|axis| f32::from_le_bytes(floats[axis])))
        };
        (accessor["componentType"] == FLOAT).then_some(())?;
        (0..index(&accessor["count"])?).map(normal).collect()
    }

    /// With no normal map, any direction square to the normal will do.
    fn add_tangents(&mut self, mesh: usize, primitive: usize) -> Option<()> {
        let normals = index(&self.document["meshes"][mesh]["primitives"][primitive]["attributes"]["NORMAL"])?;
        let normals = self.normals(self.document["accessors"].get(normals)?)?;
        let start = self.binary.len().next_multiple_of(4);
        self.binary.resize(start, 0);
        for &[x, y, z] in &normals {
            let across = if y.abs() < 0.9 { [z, 0.0, -x] } else { [0.0, -z, y] };
            let length = across.iter().map(|part| part * part).sum::<f32>().sqrt();
            let tangent = if length > 1e-6 { across.map(|part| part / length) } else { [1.0, 0.0, 0.0] };
            self.binary.extend(tangent.into_iter().chain([1.0]).flat_map(f32::to_le_bytes));
        }
        let view = json!({"buffer": 0, "byteOffset": start, "byteLength": self.binary.len() - start});
        let view = push(&mut self.document["bufferViews"], view)?;
        let accessor = json!({"bufferView": view, "componentType": FLOAT, "count": normals.len(), "type": "VEC4"});
        let accessor = push(&mut self.document["accessors"], accessor)?;
        self.document["meshes"][mesh]["primitives"][primitive]["attributes"]["TANGENT"] = accessor.into();
        *self.document.pointer_mut("/buffers/0/byteLength")? = self.binary.len().into();
        Some(())
    }

    fn into_bytes(self) -> Vec<u8> {
        let mut body = Vec::new();
        let chunks = [(JSON_CHUNK, self.document.to_string().into_bytes(), b' '), (BINARY_CHUNK, self.binary, 0)];
        for (kind, mut chunk, padding) in chunks.into_iter().filter(|(_, chunk, _)| !chunk.is_empty()) {
            chunk.resize(chunk.len().next_multiple_of(4), padding);
            body.extend([&(chunk.len() as u32).to_le_bytes(), kind, &chunk].concat());
        }
        [b"glTF", &2_u32.to_le_bytes(), &(body.len() as u32 + 12).to_le_bytes(), &body[..]].concat()
    }
}
