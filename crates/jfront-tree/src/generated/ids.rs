//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::id::impl_upcasts;
use crate::*;

/// The id of a node of type [`Annotation`].
pub type AnnotationId = Id<Annotation<'static>>;
/// The id of a node of type [`Block`].
pub type BlockId = Id<Block<'static>>;
/// The id of a node of type [`Case`].
pub type CaseId = Id<Case<'static>>;
/// The id of a node of type [`CaseBody`].
pub type CaseBodyId = Id<CaseBody<'static>>;
/// The id of a node of type [`CaseLabel`].
pub type CaseLabelId = Id<CaseLabel<'static>>;
/// The id of a node of type [`Catch`].
pub type CatchId = Id<Catch<'static>>;
/// The id of a node of type [`ClassDecl`].
pub type ClassDeclId = Id<ClassDecl<'static>>;
/// The id of a node of type [`CompilationUnit`].
pub type CompilationUnitId = Id<CompilationUnit<'static>>;
/// The id of a node of type [`Directive`].
pub type DirectiveId = Id<Directive<'static>>;
/// The id of a node of type [`Erroneous`].
pub type ErroneousId = Id<Erroneous<'static>>;
/// The id of a node of type [`Expr`].
pub type ExprId = Id<Expr<'static>>;
/// The id of a node of type [`ExpressionStatement`].
pub type ExpressionStatementId = Id<ExpressionStatement<'static>>;
/// The id of a node of type [`LambdaBody`].
pub type LambdaBodyId = Id<LambdaBody<'static>>;
/// The id of a node of type [`Member`].
pub type MemberId = Id<Member<'static>>;
/// The id of a node of type [`Modifiers`].
pub type ModifiersId = Id<Modifiers<'static>>;
/// The id of a node of type [`Pattern`].
pub type PatternId = Id<Pattern<'static>>;
/// The id of a node of type [`Resource`].
pub type ResourceId = Id<Resource<'static>>;
/// The id of a node of type [`Skip`].
pub type SkipId = Id<Skip<'static>>;
/// The id of a node of type [`Stmt`].
pub type StmtId = Id<Stmt<'static>>;
/// The id of a node of type [`TopLevel`].
pub type TopLevelId = Id<TopLevel<'static>>;
/// The id of a node of type [`TypeOrPattern`].
pub type TypeOrPatternId = Id<TypeOrPattern<'static>>;
/// The id of a node of type [`TypeParameter`].
pub type TypeParameterId = Id<TypeParameter<'static>>;
/// The id of a node of type [`VariableDecl`].
pub type VariableDeclId = Id<VariableDecl<'static>>;

impl_upcasts!(AnnotationId, ErroneousId => ExprId);
impl_upcasts!(BlockId, ClassDeclId, ErroneousId, ExpressionStatementId, SkipId, VariableDeclId => StmtId);
impl_upcasts!(BlockId, ClassDeclId, ErroneousId, VariableDeclId => MemberId);
impl_upcasts!(ClassDeclId, ErroneousId, SkipId => TopLevelId);
impl_upcasts!(ErroneousId => DirectiveId);
impl_upcasts!(ErroneousId => PatternId);
impl_upcasts!( => CaseLabelId);
impl_upcasts!(AnnotationId, BlockId, ErroneousId, ExprId => LambdaBodyId);
impl_upcasts!(AnnotationId, BlockId, ClassDeclId, ErroneousId, ExprId, ExpressionStatementId, SkipId, StmtId, VariableDeclId => CaseBodyId);
impl_upcasts!(AnnotationId, ErroneousId, ExprId, VariableDeclId => ResourceId);
impl_upcasts!(AnnotationId, ErroneousId, ExprId, PatternId => TypeOrPatternId);

impl_upcasts!(AnnotationId => NodeId);
impl_upcasts!(BlockId => NodeId);
impl_upcasts!(CaseId => NodeId);
impl_upcasts!(CaseBodyId => NodeId);
impl_upcasts!(CaseLabelId => NodeId);
impl_upcasts!(CatchId => NodeId);
impl_upcasts!(ClassDeclId => NodeId);
impl_upcasts!(CompilationUnitId => NodeId);
impl_upcasts!(DirectiveId => NodeId);
impl_upcasts!(ErroneousId => NodeId);
impl_upcasts!(ExprId => NodeId);
impl_upcasts!(ExpressionStatementId => NodeId);
impl_upcasts!(LambdaBodyId => NodeId);
impl_upcasts!(MemberId => NodeId);
impl_upcasts!(ModifiersId => NodeId);
impl_upcasts!(PatternId => NodeId);
impl_upcasts!(ResourceId => NodeId);
impl_upcasts!(SkipId => NodeId);
impl_upcasts!(StmtId => NodeId);
impl_upcasts!(TopLevelId => NodeId);
impl_upcasts!(TypeOrPatternId => NodeId);
impl_upcasts!(TypeParameterId => NodeId);
impl_upcasts!(VariableDeclId => NodeId);
