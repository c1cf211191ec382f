//! Finds what the engine's importer would get wrong in a model, and repairs what can be.

use super::finish::TILING;
use crate::{Failure, data::tree, files::decode};
use fyrox::core::algebra::Vector3;
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashSet};

const UNDERSTOOD: [&str; 2] = [TILING, "KHR_materials_emissive_strength"];
/// glTF's code for a 32-bit float.
const FLOAT: u64 = 5126;

/// A `.glb` or a `.gltf`.
pub struct Glb {
    pub(super) document: Value,
    pub(super) binary: Vec<u8>,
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
            Self::Extension(name) if ["compression", "basisu", "quantization"].iter().any(|it| name.contains(it)) => {
                "export it again without compression"
            }
            Self::Extension(name) if ["webp", "avif"].iter().any(|it| name.contains(it)) => {
                "export it again with PNG or JPEG pictures"
            }
            Self::Extension(_) => "export it again without whatever uses that extension",
            _ => "nothing: it is repaired as it is loaded",
        }
    }
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

pub(super) fn push(to: &mut Value, entry: Value) -> usize {
    *to = [list(to), &[entry]].concat().into();
    list(to).len() - 1
}

impl Glb {
    pub fn parse(bytes: &[u8]) -> Result<Self, Failure> {
        let is_whole = bytes.get(8..12) == Some(&(bytes.len() as u32).to_le_bytes());
        let (text, binary) = match gltf::Glb::from_slice(if is_whole { bytes } else { &[] }) {
            Ok(file) => (decode(&file.json), file.bin.unwrap_or_default().into()),
            Err(_) if decode(bytes).is_ok_and(|text| text.trim_start().starts_with('{')) => (decode(bytes), Vec::new()),
            Err(_) => return Err(Failure("it is not a whole binary glTF file".into())),
        };
        let text = text.map_err(|error| Failure::of("it is damaged", error))?;
        let document = serde_json::from_str(&text).map_err(|error| Failure::of("it is damaged", error))?;
        let model = Self { document, binary };
        // Repairs write into these, which panics on anything but an object.
        let parts = list(&model.document["nodes"]).iter().chain(model.primitives().map(|(_, primitive)| primitive));
        let is_sound = parts.chain([&model.document]).all(Value::is_object);
        let nodes = list(&model.document["nodes"]).iter().enumerate();
        let links = nodes
            .flat_map(|(parent, it)| list(&it["children"]).iter().filter_map(move |it| Some((parent, index(it)?))));
        tree::check(links).map_err(|cause| Failure::of("it is damaged", cause))?;
        is_sound.then_some(model).ok_or(Failure("it is damaged: it does not describe a model".into()))
    }

    /// The mesh of each node that has one.
    fn meshes_used(&self) -> Vec<usize> {
        list(&self.document["nodes"]).iter().filter_map(|node| index(&node["mesh"])).collect()
    }

    /// Each with the index of its mesh, and its own.
    pub(super) fn primitives(&self) -> impl Iterator<Item = ((usize, usize), &Value)> {
        list(&self.document["meshes"]).iter().enumerate().flat_map(|(mesh, it)| {
            list(&it["primitives"]).iter().enumerate().map(move |(index, primitive)| ((mesh, index), primitive))
        })
    }

    fn without_normals(&self) -> Vec<(usize, usize)> {
        self.primitives()
            .filter(|(_, it)| it["attributes"].is_object() && it["attributes"]["NORMAL"].is_null())
            .map(|it| it.0)
            .collect()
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
        let tangents =
            (!self.without_tangents().is_empty() || !self.without_normals().is_empty()).then_some(Flaw::NoTangents);
        let bare = self.primitives().any(|(_, primitive)| primitive["material"].is_null()).then_some(Flaw::NoMaterial);
        let name = self.namesakes().into_iter().next().map(|(_, name)| Flaw::SharedName(name));
        let extensions = list(&self.document["extensionsRequired"]).iter().filter_map(Value::as_str);
        ([order, tangents, bare, name].into_iter().flatten())
            .chain(self.outside_files().into_iter().map(Flaw::OutsideFile))
            .chain(extensions.filter(|it| !UNDERSTOOD.contains(it)).map(|extension| Flaw::Extension(extension.into())))
            .collect()
    }

    /// The file with no flaw in it, or the reason that there can be none.
    pub fn repaired(mut self) -> Result<Vec<u8>, Failure> {
        if let Some(flaw) = self.flaws().into_iter().find(|flaw| !flaw.can_be_repaired()) {
            return Err(Failure(format!("{flaw}; {}", flaw.fix())));
        }
        // The importer refuses any that it does not know, and these are carried out after it.
        self.document.as_object_mut().map(|document| document.remove("extensionsRequired"));
        self.gather(|_| Err(String::new()))?;
        self.add_directions()?;
        for (node, index) in self.document["nodes"].as_array_mut().into_iter().flatten().zip(0..) {
            if node["name"].as_str().is_none_or(str::is_empty) && !node["mesh"].is_null() {
                node["name"] = format!("mesh {index}").into();
            }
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
        self.to_bytes()
    }

    /// What it asks for that the game's renderer does not draw, each in a sentence.
    pub fn undrawn(&self) -> Vec<String> {
        let used = list(&self.document["extensionsUsed"]).iter().filter_map(Value::as_str);
        let mut all = Vec::from_iter(
            used.filter(|it| !UNDERSTOOD.contains(it)).map(|it| format!("what the extension `{it}` adds is not drawn")),
        );
        let is_any = |asks: fn(&Value) -> bool| self.primitives().any(|(_, primitive)| asks(primitive));
        all.extend(is_any(|it| !it["targets"].is_null()).then(|| "its morph targets are not drawn".into()));
        all.extend(
            is_any(|it| it["mode"].as_u64().is_some_and(|mode| mode < 4))
                .then(|| "its points and lines are not drawn".into()),
        );
        all.extend(
            is_any(|it| !it["attributes"]["JOINTS_1"].is_null())
                .then(|| "only four bones move each of its vertices".into()),
        );
        let is_second =
            |material: &Value| material["pbrMetallicRoughness"]["baseColorTexture"]["texCoord"].as_u64() > Some(0);
        all.extend(
            list(&self.document["materials"]).iter().any(is_second).then(|| "only its first set of UVs is used".into()),
        );
        all
    }

    /// Gives a primitive a new attribute of floats.
    fn add_attribute<const N: usize>(&mut self, (mesh, primitive): (usize, usize), name: &str, values: &[[f32; N]]) {
        let view = self.add_view(&Vec::from_iter(values.as_flattened().iter().flat_map(|it| it.to_le_bytes())));
        let accessor =
            json!({"bufferView": view, "componentType": FLOAT, "count": values.len(), "type": format!("VEC{N}")});
        let accessor = push(&mut self.document["accessors"], accessor);
        self.document["meshes"][mesh]["primitives"][primitive]["attributes"][name] = accessor.into();
    }

    /// Gives normals to each primitive that lacks them, and then tangents.
    fn add_directions(&mut self) -> Result<(), Failure> {
        let lacking = BTreeSet::from_iter(self.without_normals().into_iter().chain(self.without_tangents()));
        if lacking.is_empty() {
            return Ok(());
        }
        let file = gltf::Gltf::from_slice(&self.to_bytes()?).map_err(|error| Failure::of("it is damaged", error))?;
        for at in lacking {
            let Some(primitive) = file.meshes().nth(at.0).and_then(|mesh| mesh.primitives().nth(at.1)) else {
                continue;
            };
            let reader = primitive.reader(|_| file.blob.as_deref());
            let normals = reader.read_normals().map(Vec::from_iter).unwrap_or_else(|| {
                let points = Vec::from_iter(reader.read_positions().into_iter().flatten().map(Vector3::from));
                let corners = reader
                    .read_indices()
                    .map_or_else(|| (0..points.len() as u32).collect(), |it| it.into_u32().collect());
                let normals = normals_of(&points, corners);
                self.add_attribute(at, "NORMAL", &normals);
                normals
            });
            // With no normal map, any direction square to the normal will do.
            let across =
                |&[x, y, z]: &[f32; 3]| if y.abs() < 0.9 { Vector3::new(z, 0.0, -x) } else { Vector3::new(0.0, -z, y) };
            let tangents =
                normals.iter().map(|it| across(it).try_normalize(1e-6).unwrap_or(Vector3::x()).push(1.0).into());
            self.add_attribute::<4>(at, "TANGENT", &Vec::from_iter(tangents));
        }
        Ok(())
    }

    fn to_bytes(&self) -> Result<Vec<u8>, Failure> {
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let bin = (!self.binary.is_empty()).then(|| self.binary[..].into());
        let file = gltf::Glb { header, json: self.document.to_string().into_bytes().into(), bin };
        file.to_vec().map_err(|error| Failure::of("cannot write it", error))
    }
}

/// Each point's is the mean of those of the triangles that share it.
fn normals_of(points: &[Vector3<f32>], corners: Vec<u32>) -> Vec<[f32; 3]> {
    let mut sums = vec![Vector3::zeros(); points.len()];
    for triangle in
        corners.as_chunks::<3>().0.iter().filter(|it| it.iter().all(|&corner| (corner as usize) < points.len()))
    {
        let [a, b, c] = triangle.map(|corner| points[corner as usize]);
        triangle.iter().for_each(|&corner| sums[corner as usize] += (b - a).cross(&(c - a)));
    }
    sums.into_iter().map(|sum| sum.try_normalize(1e-12).unwrap_or(Vector3::y()).into()).collect()
}
